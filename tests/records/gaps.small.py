N, E, S, W = North, East, South, West
path = []
for i in range(4):
    path += [N,N,N,N,N,N,N,E,S,S,S,S,S,S,S,E]
for w in path:
    till()
    plant(Entities.Cactus)
    move(w)
for k in range(2):
  for a in range(8):
    d=[N,E][k]
    go=True
    while go:
        go=False
        for i in range(8):
            if i<7 and measure()>measure(d):
                swap(d)
                go=True
            move(d)
    move([E,N][k])
harvest()
