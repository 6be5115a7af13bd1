def shift(pegs, count, source, spare, target):
    if count == 0:
        return 0
    before = shift(pegs, count - 1, source, target, spare)
    pegs[target].append(pegs[source].pop())
    return before + 1 + shift(pegs, count - 1, spare, source, target)

pegs = [list(range(20, 0, -1)), [], []]
print(shift(pegs, 20, 0, 1, 2), len(pegs[2]))
