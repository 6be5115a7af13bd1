# Finds how much water a town's pipes can carry, and keeps widening the bottleneck.
LAYERS = 10
WIDTH = 14


def make_dice(seed):
    memory = {"value": seed}

    def roll(low, high):
        memory["value"] = (memory["value"] * 75 + 74) % 65537
        return low + memory["value"] % (high - low + 1)

    return roll


def junction(layer, number):
    return "J" + str(layer) + "-" + str(number)


def connect(pipes, start, end, capacity):
    for name in (start, end):
        if name not in pipes:
            pipes[name] = {}
    pipes[start][end] = capacity
    if start not in pipes[end]:
        pipes[end][start] = 0


def build_town(roll):
    pipes = {}
    for number in range(WIDTH):
        connect(pipes, "reservoir", junction(0, number), 90)
        connect(pipes, junction(LAYERS - 1, number), "town", 90)
    for layer in range(LAYERS - 1):
        for number in range(WIDTH):
            for branch in range(3):
                target = junction(layer + 1, roll(0, WIDTH - 1))
                connect(pipes, junction(layer, number), target, roll(2, 25))
    return pipes


def explore(spare):
    came_from = {"reservoir": None}
    queue = ["reservoir"]
    while len(queue) > 0 and "town" not in came_from:
        here = queue.pop(0)
        for there in spare[here]:
            if there not in came_from and spare[here][there] > 0:
                came_from[there] = here
                queue.append(there)
    return came_from


def max_flow(pipes):
    spare = {}
    for name in pipes:
        spare[name] = dict(pipes[name])
    flow = 0
    while True:
        came_from = explore(spare)
        if "town" not in came_from:
            return flow, came_from
        path = []
        here = "town"
        while here != "reservoir":
            path.append((came_from[here], here))
            here = came_from[here]
        amount = 1000000
        for start, end in path:
            amount = min(amount, spare[start][end])
        for start, end in path:
            spare[start][end] -= amount
            spare[end][start] += amount
        flow += amount


def narrowest_pipe(pipes, wet):
    candidates = []
    for start in wet:
        for end in pipes[start]:
            if end not in wet and pipes[start][end] > 0:
                candidates.append((pipes[start][end], start, end))
    return min(candidates)


pipes = build_town(make_dice(77))
for year in range(50):
    flow, wet = max_flow(pipes)
    capacity, start, end = narrowest_pipe(pipes, wet)
    pipes[start][end] = capacity + 20
    if year % 7 == 0:
        print("year " + str(year) + ": " + str(flow) + " litres, widen " + start + " to " + end)
