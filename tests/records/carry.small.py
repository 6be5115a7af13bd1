for step in range(get_world_width()):
    swap(East)
    move(East)
harvest()
