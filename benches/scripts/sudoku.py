# Solves sudoku puzzles by backtracking, once from the top and once from the fourth row, and counts the guesses.
PUZZLES = [
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079",
    "003020600900305001001806400008102900700000008006708200002609500800203009005010300",
    "200080300060070084030500209000105408000000000402706000301007040720040060004010003",
    "000000907000420180000705026100904000050000040000507009920108000034059000507000000",
    "030050040008010500460000012070502080000603000040109030250000098001020600080060020",
    "100007090030020008009600500005300900010080002600004000300000010040000007007000300"
]
DIGITS = {"0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9}
guesses = 0

def read_grid(text):
    grid = []
    for row in range(9):
        cells = []
        for column in range(9):
            cells.append(DIGITS[text[row * 9 + column]])
        grid.append(cells)
    return grid

def fits(grid, row, column, digit):
    if digit in grid[row]:
        return False
    for other in range(9):
        if grid[other][column] == digit:
            return False
    top = row - row % 3
    left = column - column % 3
    for y in range(top, top + 3):
        for x in range(left, left + 3):
            if grid[y][x] == digit:
                return False
    return True

def solve(grid, first_row, position):
    global guesses
    if position == 81:
        return True
    row = (first_row + position // 9) % 9
    column = position % 9
    if grid[row][column] != 0:
        return solve(grid, first_row, position + 1)
    for digit in range(1, 10):
        if fits(grid, row, column, digit):
            guesses += 1
            grid[row][column] = digit
            if solve(grid, first_row, position + 1):
                return True
    grid[row][column] = 0
    return False

solved = 0
corners = 0
for puzzle in PUZZLES:
    for first_row in [0, 3]:
        grid = read_grid(puzzle)
        if solve(grid, first_row, 0):
            solved += 1
            corners += grid[0][0] * 100 + grid[0][1] * 10 + grid[0][2]
print(solved)
print(guesses)
print(corners)
