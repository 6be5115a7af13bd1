# A snake that heads for the apple, but first checks that it has room to survive.
COLUMNS = 12
ROWS = 10
MAX_STEPS = 700
seed = 97


def pick(items):
    global seed
    seed = seed * 40692 % 2147483399
    return items[seed % len(items)]


def neighbours(cell):
    x, y = cell
    result = []
    if x > 0:
        result.append((x - 1, y))
    if x < COLUMNS - 1:
        result.append((x + 1, y))
    if y > 0:
        result.append((x, y - 1))
    if y < ROWS - 1:
        result.append((x, y + 1))
    return result


def place_apple(body):
    free = []
    for x in range(COLUMNS):
        for y in range(ROWS):
            if (x, y) not in body:
                free.append((x, y))
    return pick(free)


def room_from(start, blocked, enough):
    seen = {start}
    stack = [start]
    while len(stack) > 0 and len(seen) < enough:
        for cell in neighbours(stack.pop()):
            if cell not in seen and cell not in blocked:
                seen.add(cell)
                stack.append(cell)
    return min(len(seen), enough)


def choose_step(body, apple):
    blocked = set(body[:-1])
    best = None
    best_rating = -1000
    for cell in neighbours(body[0]):
        if cell in blocked:
            continue
        distance = abs(cell[0] - apple[0]) + abs(cell[1] - apple[1])
        rating = 50 * room_from(cell, blocked, 2 * len(body)) - distance
        if rating > best_rating:
            best = cell
            best_rating = rating
    return best


def play():
    body = [(4, 5), (3, 5), (2, 5)]
    apple = place_apple(body)
    for step in range(MAX_STEPS):
        head = choose_step(body, apple)
        if head == None:
            return len(body), "trapped at step " + str(step)
        body.insert(0, head)
        if head == apple:
            apple = place_apple(body)
        else:
            body.pop()
    return len(body), "still alive"


lengths = []
for game in range(1, 13):
    length, ending = play()
    lengths.append(length)
    print("game " + str(game) + ": length " + str(length) + ", " + ending)
print("shortest " + str(min(lengths)) + ", longest " + str(max(lengths)))
