# Ranks a league after every round with a merge sort of (points, goals, name) tuples.
seed = 67

def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def merge_sort(rows):
    if len(rows) <= 1:
        return rows
    middle = len(rows) // 2
    left = merge_sort(rows[:middle])
    right = merge_sort(rows[middle:])
    merged = []
    i = 0
    j = 0
    while i < len(left) and j < len(right):
        if left[i] >= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]

def after_match(team, scored, conceded):
    points, goals, name = team
    if scored > conceded:
        points += 3
    elif scored == conceded:
        points += 1
    return (points, goals + scored - conceded, name)

table = []
for number in range(2000):
    table.append((0, 0, "team" + str(number)))
new_leaders = 0
for _ in range(170):
    leader = table[0][2]
    results = []
    for place in range(0, len(table), 2):
        home = random_below(5)
        away = random_below(4)
        results.append(after_match(table[place], home, away))
        results.append(after_match(table[place + 1], away, home))
    table = merge_sort(results)
    if table[0][2] != leader:
        new_leaders += 1
checksum = 0
for place in range(len(table)):
    points, goals, name = table[place]
    checksum += (place + 1) * (points + abs(goals) + len(name))
print(table[0][0])
print(new_leaders)
print(checksum)
