def first_not_below(items, wanted):
    low = 0
    high = len(items)
    while low < high:
        middle = (low + high) // 2
        if items[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low

ends = []
seed = 9
for _ in range(250000):
    seed = seed * 48271 % 2147483647
    place = first_not_below(ends, seed)
    if place == len(ends):
        ends.append(seed)
    else:
        ends[place] = seed
print(len(ends))
