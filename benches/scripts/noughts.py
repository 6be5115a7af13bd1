LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def has_won(board, player):
    for a, b, c in LINES:
        if board[a] == player and board[b] == player and board[c] == player:
            return True
    return False

def value(board, player):
    if has_won(board, -player):
        return -1
    if 0 not in board:
        return 0
    best = -1
    for cell in range(9):
        if board[cell] == 0:
            after = board[:]
            after[cell] = player
            best = max(best, -value(after, -player))
    return best

print(value([0, 0, 0, 0, 0, 0, 0, 0, 0], 1))
