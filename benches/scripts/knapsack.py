# Packs the most valuable load into a cart by dynamic programming, then lists what was packed.
seed = 37

def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def make_table(items, capacity):
    first_row = []
    for _ in range(capacity + 1):
        first_row.append(0)
    table = [first_row]
    for weight, value in items:
        above = table[len(table) - 1]
        row = []
        for room in range(capacity + 1):
            if weight > room:
                row.append(above[room])
            else:
                row.append(max(above[room], above[room - weight] + value))
        table.append(row)
    return table

def choose(items, capacity):
    table = make_table(items, capacity)
    chosen = []
    room = capacity
    for index in range(len(items), 0, -1):
        if table[index][room] != table[index - 1][room]:
            chosen.append(items[index - 1])
            room -= items[index - 1][0]
    return chosen

packed = 0
total_weight = 0
total_value = 0
for trip in range(48):
    items = []
    for _ in range(80):
        weight = 5 + random_below(60)
        items.append((weight, weight + random_below(90)))
    for weight, value in choose(items, 800 + 10 * trip):
        packed += 1
        total_weight += weight
        total_value += value
print(packed)
print(total_weight)
print(total_value)
