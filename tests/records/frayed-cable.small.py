for place in range(get_world_width(), 1, -1):
    most = 0
    for x in range(place):
        if compare(x, most) > 0:
            most = x
    exchange(x, most)
