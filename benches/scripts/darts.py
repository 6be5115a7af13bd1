# Works out where players of different skill should aim to finish a game of darts soonest.
BOARD = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5]
RING_NAMES = ["miss", "single", "double", "treble"]
START = 501


def outcomes(index, ring, skill):
    sideways = (1 - skill) / 4
    sectors = [
        (BOARD[index], 1 - 2 * sideways),
        (BOARD[index - 1], sideways),
        (BOARD[(index + 1) % 20], sideways),
    ]
    if ring == 1:
        rings = [(1, 0.92), (3, 0.05), (2, 0.03)]
    elif ring == 2:
        rings = [(2, skill), (1, (1 - skill) / 2), (0, (1 - skill) / 2)]
    else:
        rings = [(3, skill), (1, 1 - skill)]
    result = []
    for number, sector_chance in sectors:
        for multiplier, ring_chance in rings:
            result.append((number * multiplier, multiplier == 2, sector_chance * ring_chance))
    return result


def darts_needed(score, landings, expected):
    wasted = 0
    total = 1
    for points, is_double, chance in landings:
        left = score - points
        if left == 0 and is_double:
            continue
        if left < 2 or points == 0:
            wasted += chance
        else:
            total += chance * expected[left]
    if wasted > 0.9999:
        return 1000000
    return total / (1 - wasted)


def plan(skill):
    expected = [0, 0]
    advice = ["", ""]
    for score in range(2, START + 1):
        best = 1000000
        best_aim = ""
        for index in range(20):
            for ring in range(1, 4):
                darts = darts_needed(score, outcomes(index, ring, skill), expected)
                if darts < best:
                    best = darts
                    best_aim = RING_NAMES[ring] + " " + str(BOARD[index])
        expected.append(best)
        advice.append(best_aim)
    return expected, advice


def round_down(value):
    whole = 0
    while whole + 1 <= value:
        whole += 1
    return whole


for percent in range(10, 80, 10):
    expected, advice = plan(percent / 100)
    line = "skill " + str(percent) + ": " + str(round_down(expected[START] * 10)) + " darts in ten legs"
    print(line + ", open on " + advice[START] + ", at 61 go for " + advice[61])
