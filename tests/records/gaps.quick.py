N, E, S, W = North, East, South, West
path = [N,N,E,E,S,E,S,E,E,N,N,W,N,W,N,W,W,N,W,N,N,E,E,S,E,E,S,E,S,E,E,N,N,W,N,W]
BACK = {N: S, E: W, S: N, W: E}
UP = {N: 1, E: 1, S: -1, W: -1}
def carry(i):
    way = back[i]
    if (measure() - measure(way)) * UP[way] > 0:
        swap(way)
        if i and UP[back[i-1]] == UP[way]:
            move(way)
            carry(i-1)
            move(BACK[way])
for r in range(3):
    back = []
    if r == 0:
        till()
    plant(Entities.Cactus)
    for w in path:
        move(w)
        if r == 0:
            till()
        plant(Entities.Cactus)
        back.append(BACK[w])
        carry(len(back)-1)
    t = get_tick_count()
    while get_tick_count() < t + 6075:
        pass
    harvest()
    path = back[::-1]
