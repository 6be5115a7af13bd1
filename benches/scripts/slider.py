# Plays 2048 by searching a few moves ahead and averaging over where a new tile may land.
seed = 2048
def next_random(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def slide_row(row):
    result = []
    can_merge = False
    for value in row:
        if value > 0 and can_merge and result[-1] == value:
            result[-1] = value * 2
            can_merge = False
        elif value > 0:
            result.append(value)
            can_merge = True
    while len(result) < 4:
        result.append(0)
    return result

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

def rate(board):
    rating = 1000 * len(empty_cells(board))
    for y in range(4):
        for x in range(3):
            rating -= abs(board[y][x] - board[y][x + 1]) + abs(board[x][y] - board[x + 1][y])
    return rating

def average_outcome(board, depth):
    if depth == 0:
        return rate(board)
    cells = empty_cells(board)[:4]
    total = 0
    for x, y in cells:
        board[y][x] = 2
        total += best_move(board, depth)[0]
        board[y][x] = 0
    return total / len(cells)

def best_move(board, depth):
    best_rating = -1000000
    best_board = None
    for direction in range(4):
        moved = []
        for row in board:
            moved.append(slide_row(row))
        if moved != board:
            rating = average_outcome(moved, depth - 1)
            if rating > best_rating:
                best_rating, best_board = rating, moved
        board = rotate(board)
    return best_rating, best_board

board = [[2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 2, 0], [0, 0, 0, 0]]
for turn in range(80):
    rating, board = best_move(board, 3)
    if board == None:
        break
    cells = empty_cells(board)
    x, y = cells[next_random(len(cells))]
    board[y][x] = 2
print(turn + 1)
print(max(max(board[0]), max(board[1]), max(board[2]), max(board[3])))
print(rate(board))
