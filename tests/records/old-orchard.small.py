def walk(cell):
    seen.add(cell)
    for way, back, step in (North, South, 9), (East, West, 1), (South, North, -9), (West, East, -1):
        if can_move(way) and (measure() - measure(way)) * step > 0:
            swap(way)
        if cell + step not in seen and move(way):
            walk(cell + step)
            move(back)
while get_time() < 50:
    seen = set()
    walk(0)
harvest()
