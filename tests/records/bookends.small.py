last = get_world_width() - 1
for x in range(last + 1):
    if compare(x, last) > 0:
        exchange(x, last)
    if compare(x, 0) < 0:
        exchange(x, 0)
