# Solves random systems of linear equations by Gaussian elimination.
UNKNOWNS = 40
SYSTEMS = 130
seed = 1777

def random_below(limit):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % limit

def make_system(solution):
    rows = []
    for equation in range(len(solution)):
        row = []
        total = 0.0
        for value in solution:
            coefficient = (random_below(2001) - 1000) / 100
            row.append(coefficient)
            total += coefficient * value
        row.append(total)
        rows.append(row)
    return rows

def eliminate(rows):
    size = len(rows)
    swaps = 0
    for column in range(size):
        pivot = column
        for row in range(column + 1, size):
            if abs(rows[row][column]) > abs(rows[pivot][column]):
                pivot = row
        if pivot != column:
            rows[pivot], rows[column] = rows[column], rows[pivot]
            swaps += 1
        for row in range(column + 1, size):
            factor = rows[row][column] / rows[column][column]
            for k in range(column, size + 1):
                rows[row][k] -= factor * rows[column][k]
    return swaps

def substitute_back(rows):
    size = len(rows)
    answer = {}
    for row in range(size - 1, -1, -1):
        rest = rows[row][size]
        for column in range(row + 1, size):
            rest -= rows[row][column] * answer[column]
        answer[row] = rest / rows[row][row]
    return answer

swaps = 0
recovered = 0
for system in range(SYSTEMS):
    solution = []
    for i in range(UNKNOWNS):
        solution.append(random_below(41) - 20)
    rows = make_system(solution)
    swaps += eliminate(rows)
    answer = substitute_back(rows)
    for i in range(UNKNOWNS):
        if abs(answer[i] - solution[i]) < 0.000001:
            recovered += 1
print(swaps)
print(recovered)
