# Cuts polygons into triangles as cheaply as possible, by dynamic programming over intervals.
seed = 360
def next_random(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def make_table(size):
    table = []
    for i in range(size):
        row = []
        for j in range(size):
            row.append(0)
        table.append(row)
    return table

def cheapest_cuts(corners):
    # A triangle costs the product of the numbers at its three corners.
    count = len(corners)
    cost = make_table(count)
    apex = make_table(count)
    for gap in range(2, count):
        for first in range(count - gap):
            last = first + gap
            best = -1
            for middle in range(first + 1, last):
                price = cost[first][middle] + cost[middle][last] + corners[first] * corners[middle] * corners[last]
                if best < 0 or price < best:
                    best = price
                    apex[first][last] = middle
            cost[first][last] = best
    return cost[0][count - 1], apex

def count_ears(apex, first, last):
    if last - first < 2:
        return 0
    if last - first == 2:
        return 1
    middle = apex[first][last]
    return count_ears(apex, first, middle) + count_ears(apex, middle, last)

total_cost = 0
total_ears = 0
for size in range(60, 180, 10):
    corners = []
    for corner in range(size):
        corners.append(5 + next_random(95))
    cost, apex = cheapest_cuts(corners)
    total_cost += cost
    total_ears += count_ears(apex, 0, size - 1)
print(total_cost)
print(total_ears)
