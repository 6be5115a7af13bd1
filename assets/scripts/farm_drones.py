# A drone for each row, then one for each column.
size = get_world_size()

def sort(ahead, back, planting):
    for newcomer in range(size):
        if planting:
            till()
            plant(Entities.Cactus)
        place = newcomer
        while place > 0 and measure(back) > measure():
            swap(back)
            move(back)
            place -= 1
        for _ in range(newcomer + 1 - place):
            move(ahead)

def sort_all(ahead, back, aside, planting):
    drones = []
    for _ in range(size - 1):
        drone = spawn_drone(sort, ahead, back, planting)
        if drone:
            drones.append(drone)
        else:
            sort(ahead, back, planting)
        move(aside)
    sort(ahead, back, planting)
    move(aside)
    for drone in drones:
        wait_for(drone)

sort_all(East, West, North, True)
sort_all(North, South, East, False)
harvest()
