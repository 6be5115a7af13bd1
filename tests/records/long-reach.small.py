for x in range(get_world_width() // 2):
    exchange(x, get_world_width() - 1 - x)
