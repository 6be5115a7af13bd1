while get_time() < 7:
    seen = 0
    for x in range(get_world_width()):
        seen += measure() > 1
        if measure() != measure(East) and (seen < 3) == (measure() > 1):
            seen += swap(East) * (measure() - measure(East)) / 8
        move(East)
