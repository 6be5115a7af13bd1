# Sink each cactus west and south until it fits.
width = get_world_size()
height = get_world_size()
sizes = {}  # of the cells visited so far

def size(x, y):
    if x < 0 or y < 0:
        return -1
    return sizes[(x, y)]

def sink(x, y):
    fly_to(x, y)
    mine = measure()
    while max(size(x - 1, y), size(x, y - 1)) > mine:
        fly_to(x, y)
        way, onward = West, (x - 1, y)
        if size(x, y - 1) > size(x - 1, y):
            way, onward = South, (x, y - 1)
        swap(way)
        sizes[(x, y)] = measure()
        x, y = onward
    sizes[(x, y)] = mine

def fly(gap, size, ahead, back):
    if gap % size > size / 2:  # shorter the other way
        gap, ahead = -gap, back
    for _ in range(gap % size):
        move(ahead)

def fly_to(x, y):
    fly(x - get_pos_x(), width, East, West)
    fly(y - get_pos_y(), height, North, South)

for y in range(height):
    for x in range(width):
        sink(x, y)
harvest()
