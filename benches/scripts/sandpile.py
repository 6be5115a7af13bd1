# Pours sand on a table and topples every pile of four grains until the grid is stable.
SIZE = 41
DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def make_grid():
    grid = []
    for _ in range(SIZE):
        row = []
        for _ in range(SIZE):
            row.append(0)
        grid.append(row)
    return grid

def topple(grid, x, y):
    share = grid[y][x] // 4
    grid[y][x] %= 4
    for dx, dy in DIRECTIONS:
        next_x = x + dx
        next_y = y + dy
        if next_x >= 0 and next_x < SIZE and next_y >= 0 and next_y < SIZE:
            grid[next_y][next_x] += share

def settle(grid):
    topples = 0
    changed = True
    while changed:
        changed = False
        for y in range(SIZE):
            for x in range(SIZE):
                if grid[y][x] >= 4:
                    topple(grid, x, y)
                    topples += 1
                    changed = True
    return topples

grid = make_grid()
topples = 0
for bucket in range(22):
    grid[10 + bucket * 7 % 21][10 + bucket * 11 % 21] += 500
    topples += settle(grid)
grains = 0
full_cells = 0
for row in grid:
    for pile in row:
        grains += pile
        if pile == 3:
            full_cells += 1
print(topples)
print(grains)
print(full_cells)
