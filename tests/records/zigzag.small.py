for x in range(get_world_width()):
    if (measure() < measure(East)) == x % 2:
        swap(East)
    move(East)
