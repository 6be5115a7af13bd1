# Plays Minesweeper with sets of cells, using the two simple rules and guessing when stuck.
WIDTH = 16
HEIGHT = 16
MINES = 32
seed = 99
def next_random(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def neighbours(cell):
    x, y = cell
    around = []
    for nx in range(max(0, x - 1), min(WIDTH, x + 2)):
        for ny in range(max(0, y - 1), min(HEIGHT, y + 2)):
            if nx != x or ny != y:
                around.append((nx, ny))
    return around

def random_cell():
    return (next_random(WIDTH), next_random(HEIGHT))

def uncover(cell, mines, clues, unfinished):
    count = 0
    for other in neighbours(cell):
        if other in mines:
            count += 1
    clues[cell] = count
    unfinished.append(cell)

def play(mines):
    clues = {}
    flags = set()
    unfinished = []
    while len(clues) < WIDTH * HEIGHT - MINES:
        progress = False
        waiting = unfinished
        unfinished = []
        for cell in waiting:
            hidden = []
            missing = clues[cell]
            for other in neighbours(cell):
                if other in flags:
                    missing -= 1
                elif other not in clues:
                    hidden.append(other)
            if missing == 0:
                for other in hidden:
                    uncover(other, mines, clues, unfinished)
                progress = True
            elif missing == len(hidden):
                for other in hidden:
                    flags.add(other)
                progress = True
            else:
                unfinished.append(cell)
        if not progress:
            guess = random_cell()
            while guess in clues or guess in flags:
                guess = random_cell()
            if guess in mines:
                break
            uncover(guess, mines, clues, unfinished)
    return len(clues)

wins = 0
uncovered = 0
for game in range(450):
    mines = set()
    while len(mines) < MINES:
        mines.add(random_cell())
    opened = play(mines)
    uncovered += opened
    if opened == WIDTH * HEIGHT - MINES:
        wins += 1
print(wins)
print(uncovered)
