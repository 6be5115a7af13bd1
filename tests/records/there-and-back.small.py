while move(North) or move(East):
    pass
while swap(South) and move(South) or swap(West) and move(West):
    pass
