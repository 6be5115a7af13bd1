blocks = []
tallest = -1
for x in range(get_world_width()):
    pair = measure(), measure(North)
    if min(pair) > tallest:
        block = [], []
        blocks.append(block)
    tallest = max(pair)
    block[tallest > measure()].append(x)
    move(East)
for ups, downs in blocks:
    for x in [ups, downs][len(ups) > len(downs)]:
        while get_pos_x() - x:
            move(East)
        swap(North)
