def sow():
    till()
    plant(Entities.Cactus)
def mend():
    return measure(West) > measure() and swap(West)
sow()
move(East)
sow()
mend()
move(East)
sow()
ripe = get_time() + 1
if mend():
    move(West)
    mend()
while get_time() < ripe - 0.03:
    pass
harvest()
