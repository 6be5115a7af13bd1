for side in range(get_world_size() - 1, 0, -2):
    for step in range(4 * side * side):
        way = [East, North, West, South][step // side % 4]
        if step >= side:
            swap(way)
        move(way)
    move(East)
    move(North)
