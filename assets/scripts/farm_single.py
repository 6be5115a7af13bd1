# One drone, from bare grass to one whole harvest.
size = get_world_size()

# Replanting is quicker than carrying a cactus far, so
# each cell takes only a size that suits its diagonal.
def grow(x, y):
    till()
    plant(Entities.Cactus)
    ideal = 9 * (x + y) / (2 * size - 2)
    while abs(measure() - ideal) > 2.5:
        harvest()
        plant(Entities.Cactus)

def sort(ahead, back, y):
    for newcomer in range(size):
        if ahead == East:
            grow(newcomer, y)
        place = newcomer
        while place > 0 and measure(back) > measure():
            swap(back)
            move(back)
            place -= 1
        for _ in range(newcomer + 1 - place):
            move(ahead)

for y in range(size):
    sort(East, West, y)
    move(North)
for _ in range(size):
    sort(North, South, 0)
    move(East)
harvest()
