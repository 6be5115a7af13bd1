# The post: bubble the rows, cocktail the columns.
width = get_world_size()
height = get_world_size()

def sweep(length, way, sign):
    swapped = False
    for _ in range(length - 1):
        if (measure() - measure(way)) * sign > 0:
            swap(way)
            swapped = True
        move(way)
    return swapped

def fly(gap, size, ahead, back):
    if gap % size > size / 2:  # shorter the other way
        gap, ahead = -gap, back
    for _ in range(gap % size):
        move(ahead)

def fly_to(x, y):
    fly(x - get_pos_x(), width, East, West)
    fly(y - get_pos_y(), height, North, South)

if width > 1:
    for y in range(height):
        for _ in range(width):  # needed or not
            fly_to(0, y)
            sweep(width, East, 1)
if height > 1:
    for x in range(width):
        fly_to(x, 0)
        while sweep(height, North, 1):
            if not sweep(height, South, -1):
                break
harvest()
