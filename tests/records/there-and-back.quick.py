BACK = {North: South, East: West}
steps = []
while True:
    way = [North, East][can_move(East)]
    if measure(way) == 9:
        break
    move(way)
    steps.append(BACK[way])
swap(way)
while steps:
    way = steps.pop()
    swap(way)
    if steps:
        move(way)
