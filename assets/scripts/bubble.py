# Bubble: sweep one way until nothing swaps.
width = get_world_size()
height = get_world_size()

def bubble(x, y, length, ahead):
    swapped = length > 1
    while swapped:
        swapped = False
        fly_to(x, y)
        for _ in range(length - 1):
            if measure() > measure(ahead):
                swap(ahead)
                swapped = True
            move(ahead)

def fly(gap, size, ahead, back):
    if gap % size > size / 2:  # shorter the other way
        gap, ahead = -gap, back
    for _ in range(gap % size):
        move(ahead)

def fly_to(x, y):
    fly(x - get_pos_x(), width, East, West)
    fly(y - get_pos_y(), height, North, South)

for y in range(height):
    bubble(0, y, width, East)
for x in range(width):
    bubble(x, 0, height, North)
harvest()
