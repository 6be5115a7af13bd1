move(North)
for i in range(30):
    while move(East):
        if measure()<measure(West):
            swap(West)
    while move(West):
        for e in North,South:
            if not measure():
                swap(e)
