# Deals cribbage hands and works out which two cards are best to throw away.
RANK_NAMES = "A23456789TJQK"
SUITS = ["c", "d", "h", "s"]
JACK = 11
state = [121]


def next_random(limit):
    state[0] = (state[0] * 16807) % 2147483647
    return state[0] % limit


def shuffled_deck():
    deck = []
    for suit in SUITS:
        for rank in range(1, 14):
            deck.append((rank, suit))
    for i in range(len(deck) - 1, 0, -1):
        j = next_random(i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def ways_to_make(target, values):
    if target == 0:
        return 1
    if target < 0 or len(values) == 0:
        return 0
    rest = values[1:]
    return ways_to_make(target - values[0], rest) + ways_to_make(target, rest)


def score_runs(counts):
    length = 0
    copies = 1
    for rank in range(1, 15):
        if rank in counts:
            length += 1
            copies *= counts[rank]
        elif length >= 3:
            return length * copies
        else:
            length = 0
            copies = 1
    return 0


def score_hand(hand, starter):
    values = []
    counts = {}
    for rank, suit in hand + [starter]:
        values.append(min(rank, 10))
        if rank not in counts:
            counts[rank] = 0
        counts[rank] += 1
    points = 2 * ways_to_make(15, values) + score_runs(counts)
    for rank in counts:
        points += counts[rank] * (counts[rank] - 1)
    suits = set()
    for card in hand:
        suits.add(card[1])
    if len(suits) == 1:
        points += 4
        if starter[1] in suits:
            points += 1
    if (JACK, starter[1]) in hand:
        points += 1
    return points


def best_hand(dealt, unseen):
    best = []
    best_total = -1
    for first in range(6):
        for second in range(first + 1, 6):
            kept = list(dealt)
            kept.pop(second)
            kept.pop(first)
            total = 0
            for starter in unseen:
                total += score_hand(kept, starter)
            if total > best_total:
                best = kept
                best_total = total
    return best


def show(cards):
    text = ""
    for rank, suit in cards:
        text = text + RANK_NAMES[rank - 1] + suit + " "
    return text


pegged = 0
for deal in range(1, 91):
    deck = shuffled_deck()
    hand = best_hand(deck[:6], deck[6:])
    points = score_hand(hand, deck[6])
    pegged += points
    if deal % 10 == 0:
        print("deal " + str(deal) + ": " + show(hand) + "cut " + show([deck[6]]) + "scores " + str(points))
print("total pegged: " + str(pegged))
