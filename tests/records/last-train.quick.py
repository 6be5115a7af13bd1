# Sorts the cell numbers by binary insertion, and then lifts each cactus straight to its place.
order = []
for x in range(get_world_width()):
    low, high = 0, x
    while low < high:
        middle = (low + high) // 2
        if compare(x, order[middle]) < 0:
            high = middle
        else:
            low = middle + 1
    order.insert(low, x)
for place in range(len(order)):
    source = order[place]
    while source < place:
        source = order[source]
    if source != place:
        exchange(place, source)
