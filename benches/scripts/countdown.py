# Solves the Countdown numbers game by backtracking: combine the cards to get near a target.
seed = 30
def next_random(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def combinations(big, small):
    results = [(big + small, "+")]
    if big > small:
        results.append((big - small, "-"))
    if small > 1:
        results.append((big * small, "*"))
        if big % small == 0:
            results.append((big // small, "/"))
    return results

def search(cards, target, steps, best):
    for i in range(len(cards)):
        for j in range(i + 1, len(cards)):
            big = max(cards[i], cards[j])
            small = min(cards[i], cards[j])
            rest = cards[:i] + cards[i + 1:j] + cards[j + 1:]
            for value, symbol in combinations(big, small):
                steps.append((big, symbol, small))
                miss = abs(value - target)
                if miss < best["miss"]:
                    best["miss"] = miss
                    best["steps"] = list(steps)
                if miss == 0 or search(rest + [value], target, steps, best):
                    return True
                steps.pop()
    return False

def describe(steps):
    text = "steps:"
    for big, symbol, small in steps:
        text += " " + str(big) + symbol + str(small)
    return text

solved = 0
total_miss = 0
for game in range(45):
    cards = [25 * (1 + next_random(4))]
    while len(cards) < 5:
        cards.append(1 + next_random(10))
    best = {"miss": 1000000, "steps": []}
    if search(cards, 101 + next_random(899), [], best):
        solved += 1
    total_miss += best["miss"]
print(solved)
print(total_miss)
print(describe(best["steps"]))
