move(North)
while get_time() < 60:
    if measure() > measure(North):
        swap(North)
    if measure() < measure(South):
        swap(South)
    way = [East, West][random() * 2]
    if random() < 0.5:
        swap(way)
    move(way)
