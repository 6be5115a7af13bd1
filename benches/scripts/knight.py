JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

def walks(visited, x, y, left):
    if left == 0:
        return 1
    visited[y][x] = True
    count = 0
    for dx, dy in JUMPS:
        column = x + dx
        row = y + dy
        if column >= 0 and column < 5 and row >= 0 and row < 5 and not visited[row][column]:
            count += walks(visited, column, row, left - 1)
    visited[y][x] = False
    return count

visited = []
for _ in range(5):
    visited.append([False, False, False, False, False])
print(walks(visited, 0, 0, 17))
