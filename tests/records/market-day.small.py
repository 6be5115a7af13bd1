for way in [North] + [East] * 7 + [North] * 2 + [West] * 7 + [North] * 2 + [East] * 7:
    if get_tick_count() < 6400:
        move(way)
        if measure(South) > measure():
            swap(South)
        if measure() > measure(North):
            swap(North)
while get_pos_y() > 2:
    move(South)
harvest()
