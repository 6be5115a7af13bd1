ranks = {}
while get_time() < 6:
    for size in measure(), measure(East):
        if size not in ranks:
            ranks[size] = len(ranks)
    if ranks[measure()] > ranks[size]:
        swap(East)
    move(East)
