# Cocktail that turns round at its last swap.
width = get_world_size()
height = get_world_size()

def cocktail(x, y, dx, dy, pairs, ahead, back):
    while pairs > 0:
        fly(x - get_pos_x(), width, East, West)
        fly(y - get_pos_y(), height, North, South)
        last, sign = 0, dx + dy
        for pair in range(pairs):
            if pair > 0:
                move(ahead)
            if sign * (measure() - measure(ahead)) > 0:
                swap(ahead)
                last = pair
        # All beyond the last swap is in its place.
        x, y, pairs = x + dx * last, y + dy * last, last
        dx, dy, ahead, back = -dx, -dy, back, ahead

def fly(gap, size, ahead, back):
    if gap % size > size / 2:  # shorter the other way
        gap, ahead = -gap, back
    for _ in range(gap % size):
        move(ahead)

for y in range(height):
    cocktail(0, y, 1, 0, width - 1, East, West)
for x in range(width):
    cocktail(x, 0, 0, 1, height - 1, North, South)
harvest()
