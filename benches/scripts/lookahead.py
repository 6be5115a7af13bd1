# Plays 2048, choosing each move by a recursive search four moves deep.
seed = 53

def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def slide_row(row):
    result = []
    points = 0
    last = 0
    for tile in row:
        if tile != 0 and tile == last:
            result[len(result) - 1] = tile * 2
            points += tile * 2
            last = 0
        elif tile != 0:
            result.append(tile)
            last = tile
    while len(result) < 4:
        result.append(0)
    return result, points

def rotate(board):
    turned = []
    for x in range(4):
        turned.append([board[3][x], board[2][x], board[1][x], board[0][x]])
    return turned

def empty_cells(board):
    cells = []
    for y in range(4):
        for x in range(4):
            if board[y][x] == 0:
                cells.append((x, y))
    return cells

def search(board, depth):
    if depth == 0:
        return 16 * len(empty_cells(board)), None, 0
    best = (-100000, None, 0)
    for _ in range(4):
        board = rotate(board)
        after = []
        gained = 0
        for row in board:
            new_row, points = slide_row(row)
            after.append(new_row)
            gained += points
        if after != board:
            x, y = empty_cells(after)[0]
            after[y][x] = 2
            value = gained + search(after, depth - 1)[0]
            after[y][x] = 0
            if value > best[0]:
                best = (value, after, gained)
    return best

board = [[0, 0, 0, 0], [0, 2, 0, 0], [0, 0, 2, 0], [0, 0, 0, 0]]
score = 0
moves = 0
while moves < 700:
    value, after, gained = search(board, 4)
    if after == None:
        break
    board = after
    score += gained
    moves += 1
    cells = empty_cells(board)
    x, y = cells[random_below(len(cells))]
    board[y][x] = 2
    if random_below(10) == 0:
        board[y][x] = 4
print(moves)
print(score)
print(max(max(board[0]), max(board[1]), max(board[2]), max(board[3])))
