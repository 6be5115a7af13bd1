# A 2048 bot. choose() gets the board as rows,
# northmost first, and returns a direction.
WAYS = [North, West, East, South]

# How good is a board? Make this smarter.
def rate(board):
    empty = 0
    for row in board:
        for tile in row:
            if tile == 0:
                empty += 1
    return empty

# The best that one more slide can do.
def look_ahead(board):
    best = 0
    for way in WAYS:
        best = max(best, rate(slide(board, way)))
    return best

def choose(board):
    best = -1
    for way in WAYS:
        after = slide(board, way)
        if after != board:
            rating = look_ahead(after)
            if rating > best:
                best = rating
                chosen = way
    return chosen
