# A 2048 bot that picks each move by playing a few short random games after it.
SIZE = 4
DIRECTIONS = ["left", "right", "up", "down"]
PLAYOUTS = 8
PLAYOUT_LENGTH = 5
MAX_TURNS = 500
seed = 2048


def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit


def squash(line):
    result = []
    points = 0
    waiting = 0
    for tile in line:
        if tile == 0:
            continue
        if tile == waiting:
            result[-1] = tile * 2
            points += tile * 2
            waiting = 0
        else:
            result.append(tile)
            waiting = tile
    while len(result) < SIZE:
        result.append(0)
    return result, points


def transpose(board):
    columns = []
    for c in range(SIZE):
        column = []
        for row in board:
            column.append(row[c])
        columns.append(column)
    return columns


def slide(board, direction):
    vertical = direction == "up" or direction == "down"
    backwards = direction == "right" or direction == "down"
    if vertical:
        board = transpose(board)
    new_board = []
    total = 0
    for row in board:
        if backwards:
            new_row, points = squash(row[::-1])
            new_row = new_row[::-1]
        else:
            new_row, points = squash(row)
        new_board.append(new_row)
        total += points
    if vertical:
        new_board = transpose(new_board)
    return new_board, total


def empty_cells(board):
    cells = []
    for r in range(SIZE):
        for c in range(SIZE):
            if board[r][c] == 0:
                cells.append((r, c))
    return cells


def drop_tile(board):
    cells = empty_cells(board)
    r, c = cells[random_below(len(cells))]
    if random_below(10) == 0:
        board[r][c] = 4
    else:
        board[r][c] = 2


def playout(start):
    board = []
    for row in start:
        board.append(list(row))
    drop_tile(board)
    total = 0
    for step in range(PLAYOUT_LENGTH):
        moved, points = slide(board, DIRECTIONS[random_below(4)])
        if moved != board:
            board = moved
            total += points
            drop_tile(board)
    return total + 12 * len(empty_cells(board))


def choose_direction(board):
    best = None
    best_value = -1
    for direction in DIRECTIONS:
        moved, points = slide(board, direction)
        if moved == board:
            continue
        value = 0
        for attempt in range(PLAYOUTS):
            value += points + playout(moved)
        if value > best_value:
            best = direction
            best_value = value
    return best


def main():
    board = []
    for r in range(SIZE):
        board.append([0, 0, 0, 0])
    drop_tile(board)
    drop_tile(board)
    score = 0
    turns = 0
    while turns < MAX_TURNS:
        direction = choose_direction(board)
        if direction == None:
            break
        board, points = slide(board, direction)
        score += points
        turns += 1
        drop_tile(board)
    print("score " + str(score) + " after " + str(turns) + " turns")
    for row in board:
        text = "|"
        for tile in row:
            text += str(tile) + "|"
        print(text)


main()
