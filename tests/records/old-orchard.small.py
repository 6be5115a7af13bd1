while get_time() < 200:
    for way in North, East:
        if can_move(way) and measure() > measure(way):
            swap(way)
    move([North, East, South, West][random() * 4])
harvest()
