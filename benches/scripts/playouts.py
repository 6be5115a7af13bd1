def pushed(line):
    tiles = []
    can_merge = False
    for tile in line:
        if tile == 0:
            continue
        if can_merge and tiles[-1] == tile:
            tiles[-1] = 2 * tile
            can_merge = False
        else:
            tiles.append(tile)
            can_merge = True
    while len(tiles) < 4:
        tiles.append(0)
    return tiles

def turned(board):
    rows = []
    for x in range(4):
        rows.append([board[3][x], board[2][x], board[1][x], board[0][x]])
    return rows

def turns_survived(seed):
    board = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
    turns = 0
    while True:
        empty = []
        for y in range(4):
            board[y] = pushed(board[y])
            for x in range(4):
                if board[y][x] == 0:
                    empty.append((x, y))
        if not empty:
            return turns
        seed = seed * 48271 % 2147483647
        x, y = empty[seed % len(empty)]
        board[y][x] = 2
        board = turned(board)
        turns += 1

total = 0
for seed in range(1, 400):
    total += turns_survived(seed)
print(total)
