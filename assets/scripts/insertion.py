# Insertion: carry each cactus back to its place.
width = get_world_size()
height = get_world_size()

def carry(place, ahead, back):
    if measure() > measure(ahead):
        swap(ahead)
        while place > 0 and measure(back) > measure():
            swap(back)
            place -= 1
            if place > 0:
                move(back)

def fly(gap, size, ahead, back):
    if gap % size > size / 2:  # shorter the other way
        gap, ahead = -gap, back
    for _ in range(gap % size):
        move(ahead)

def fly_to(x, y):
    fly(x - get_pos_x(), width, East, West)
    fly(y - get_pos_y(), height, North, South)

for y in range(height):
    for x in range(width - 1):
        fly_to(x, y)
        carry(x, East, West)
for x in range(width):
    for y in range(height - 1):
        fly_to(x, y)
        carry(y, North, South)
harvest()
