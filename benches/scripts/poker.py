# Deals many rounds of five-card poker to four players, and tallies the winning hands.
NAMES = ["high card", "pair", "two pair", "three of a kind", "straight", "flush", "full house", "four of a kind", "straight flush"]
seed = 52
def next_random(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def shuffle(deck):
    for i in range(len(deck) - 1, 0, -1):
        j = next_random(i + 1)
        deck[i], deck[j] = deck[j], deck[i]

def group_ranks(hand):
    counts = {}
    for rank, suit in hand:
        if rank in counts:
            counts[rank] += 1
        else:
            counts[rank] = 1
    groups = []
    for rank in counts:
        group = (counts[rank], rank)
        place = 0
        while place < len(groups) and groups[place] > group:
            place += 1
        groups.insert(place, group)
    return groups

def judge(hand):
    groups = group_ranks(hand)
    suits = set()
    for rank, suit in hand:
        suits.add(suit)
    flush = len(suits) == 1
    straight = len(groups) == 5 and groups[0][1] - groups[4][1] == 4
    if straight and flush:
        return 8, groups
    if groups[0][0] == 4:
        return 7, groups
    if len(groups) == 2:
        return 6, groups
    if flush:
        return 5, groups
    if straight:
        return 4, groups
    if groups[0][0] == 3:
        return 3, groups
    return 5 - len(groups), groups

deck = []
for suit in ["clubs", "diamonds", "hearts", "spades"]:
    for rank in range(2, 15):
        deck.append((rank, suit))
tally = {}
for name in NAMES:
    tally[name] = 0
wins = [0, 0, 0, 0]
best_kind = 0
for deal in range(18000):
    shuffle(deck)
    winner = 0
    best = judge(deck[:5])
    for player in range(1, 4):
        strength = judge(deck[player * 5:player * 5 + 5])
        if strength > best:
            winner, best = player, strength
    wins[winner] += 1
    tally[NAMES[best[0]]] += 1
    best_kind = max(best_kind, best[0])
print(tally["pair"])
print(tally["flush"])
print(max(wins))
print(NAMES[best_kind])
