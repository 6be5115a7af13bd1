# Cocktail: sweep there and back until nothing swaps.
width = get_world_size()
height = get_world_size()

def cocktail(x, y, length, ahead, back):
    if length > 1:
        fly_to(x, y)
    sign, swapped = 1, True
    while swapped:
        swapped = False
        for _ in range(length - 1):
            if sign * (measure() - measure(ahead)) > 0:
                swap(ahead)
                swapped = True
            move(ahead)
        ahead, back, sign = back, ahead, -sign

def fly(gap, size, ahead, back):
    if gap % size > size / 2:  # shorter the other way
        gap, ahead = -gap, back
    for _ in range(gap % size):
        move(ahead)

def fly_to(x, y):
    fly(x - get_pos_x(), width, East, West)
    fly(y - get_pos_y(), height, North, South)

for y in range(height):
    cocktail(0, y, width, East, West)
for x in range(width):
    cocktail(x, 0, height, North, South)
harvest()
