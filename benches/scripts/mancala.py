# Two computer players of different strength play Kalah, using alpha-beta search.
STORES = (6, 13)
positions_seen = 0


def new_board(stones):
    board = []
    for pit in range(14):
        if pit in STORES:
            board.append(0)
        else:
            board.append(stones)
    return board


def legal_pits(board, player):
    pits = []
    for pit in range(player * 7, player * 7 + 6):
        if board[pit] > 0:
            pits.append(pit)
    return pits


def stones_on_side(board, player):
    total = 0
    for stones in board[player * 7:player * 7 + 6]:
        total += stones
    return total


def game_over(board):
    return stones_on_side(board, 0) == 0 or stones_on_side(board, 1) == 0


def final_score(board, player):
    return board[STORES[player]] + stones_on_side(board, player)


def sow(old_board, player, pit):
    board = old_board[:]
    hand = board[pit]
    board[pit] = 0
    while hand > 0:
        pit = (pit + 1) % 14
        if pit != STORES[1 - player]:
            board[pit] += 1
            hand -= 1
    if pit == STORES[player]:
        return board, player
    if pit // 7 == player and board[pit] == 1 and board[12 - pit] > 0:
        board[STORES[player]] += board[12 - pit] + 1
        board[pit] = 0
        board[12 - pit] = 0
    return board, 1 - player


def search(board, player, depth, alpha, beta):
    global positions_seen
    positions_seen += 1
    if game_over(board):
        return final_score(board, 0) - final_score(board, 1), None
    if depth == 0:
        return board[6] - board[13], None
    best_pit = None
    for pit in legal_pits(board, player):
        after, next_player = sow(board, player, pit)
        value, reply = search(after, next_player, depth - 1, alpha, beta)
        if player == 0 and value > alpha:
            alpha = value
            best_pit = pit
        elif player == 1 and value < beta:
            beta = value
            best_pit = pit
        if alpha >= beta:
            break
    if player == 0:
        return alpha, best_pit
    return beta, best_pit


def play(stones, depths):
    board = new_board(stones)
    player = 0
    while not game_over(board):
        value, pit = search(board, player, depths[player], -1000, 1000)
        board, player = sow(board, player, pit)
    return final_score(board, 0), final_score(board, 1)


for stones in (3, 4, 5):
    for depths in [(6, 3), (3, 6), (5, 5)]:
        south, north = play(stones, depths)
        label = str(stones) + " stones, depth " + str(depths[0]) + " v " + str(depths[1])
        print(label + ": " + str(south) + "-" + str(north))
print("positions searched: " + str(positions_seen))
