# Plays Mastermind by always guessing a code that fits every answer so far.
COLOURS = "RGBYOP"
PEGS = 4
GAMES = 190
seed = 1970

def random_below(limit):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % limit

def all_codes(length):
    if length == 0:
        return [""]
    codes = []
    for start in all_codes(length - 1):
        for colour in COLOURS:
            codes.append(start + colour)
    return codes

def score(guess, secret):
    black = 0
    white = 0
    spare_guess = []
    spare_secret = []
    for i in range(PEGS):
        if guess[i] == secret[i]:
            black += 1
        else:
            spare_guess.append(guess[i])
            spare_secret.append(secret[i])
    for colour in spare_guess:
        if colour in spare_secret:
            spare_secret.remove(colour)
            white += 1
    return (black, white)

def play(secret, candidates):
    turns = 0
    while True:
        guess = candidates[random_below(len(candidates))]
        turns += 1
        answer = score(guess, secret)
        if answer == (PEGS, 0):
            return turns
        remaining = []
        for code in candidates:
            if score(guess, code) == answer:
                remaining.append(code)
        candidates = remaining

codes = all_codes(PEGS)
total_turns = 0
most_turns = 0
hardest = ""
for game in range(GAMES):
    secret = codes[random_below(len(codes))]
    turns = play(secret, codes)
    total_turns += turns
    if turns > most_turns:
        most_turns = turns
        hardest = secret
print(total_turns)
print(most_turns)
print(hardest)
