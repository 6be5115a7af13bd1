SIDE = 60

def carve(seed):
    doors = {(0, 0): []}
    path = [(0, 0)]
    while len(path) > 0:
        x, y = path[-1]
        fresh = []
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            if 0 <= x + dx < SIDE and 0 <= y + dy < SIDE and (x + dx, y + dy) not in doors:
                fresh.append((x + dx, y + dy))
        if len(fresh) == 0:
            path.pop()
            continue
        seed = seed * 48271 % 2147483647
        chosen = fresh[seed % len(fresh)]
        doors[(x, y)].append(chosen)
        doors[chosen] = []
        path.append(chosen)
    return doors

def deepest(doors):
    most = 0
    waiting = [((0, 0), 0)]
    while waiting:
        room, depth = waiting.pop()
        most = max(most, depth)
        for beyond in doors[room]:
            waiting.append((beyond, depth + 1))
    return most

total = 0
for seed in range(1, 31):
    total += deepest(carve(seed))
print(total)
