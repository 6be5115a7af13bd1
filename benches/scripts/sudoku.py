def allowed(grid, row, column, digit):
    for i in range(9):
        if grid[row][i] == digit or grid[i][column] == digit:
            return False
    top = row // 3 * 3
    left = column // 3 * 3
    for y in range(top, top + 3):
        for x in range(left, left + 3):
            if grid[y][x] == digit:
                return False
    return True

def solve(grid, cell):
    if cell == 81:
        return True
    row, column = cell // 9, cell % 9
    if grid[row][column] != 0:
        return solve(grid, cell + 1)
    for digit in range(1, 10):
        if allowed(grid, row, column, digit):
            grid[row][column] = digit
            if solve(grid, cell + 1):
                return True
    grid[row][column] = 0
    return False

for given in range(150):
    grid = []
    for row in range(9):
        grid.append([0, 0, 0, 0, 0, 0, 0, 0, 0])
    grid[given % 4][given % 7] = 1 + given % 9
    solve(grid, 0)
print(grid[8])
