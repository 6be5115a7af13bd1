# A fast run for the Cactus leaderboard: 32 drones.
#
# A harvest needs a connected group, not a full field,
# and three harvests of 592 cacti reach the goal. These
# stand on one path that zigzags along the diagonals.
# There small and large cacti alternate, so a pair takes
# one swap at most, and that upsets no other pair.
GOAL = 33554432
N, E, S, W = North, East, South, West
BACK = {N: S, E: W, S: N, W: E}
ASCENDS = {N: True, E: True, S: False, W: False}

# Each drone's stretch of the path, the farthest first:
# its x and y, the way to grass, and its steps.
STRETCHES = [
    (14,20,N,(W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N)),
    (19,12,N,(S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E)),
    (20,20,N,(W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N)),
    (17, 8,N,(S,E,S,E,S,E,S,E,S,E,S,E,S,E)),
    (23,14,N,(S,E,S,E,S,E,S,E,S,E,S,E,S,E,E,N,N,W)),
    ( 9,19,N,(W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N)),
    (18,24,S,(E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E)),
    (13, 8,S,(N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N)),
    (19, 8,S,(N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N)),
    ( 6,18,S,(E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E)),
    (12,24,S,(E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E)),
    (24,21,S,(N,W,N,W,N,W,N,W,N,W,N,W,N,W,N)),
    ( 8,10,S,(E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E)),
    ( 8,22,S,(E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E)),
    (17,29,N,(W,N,N,E,E,S,E,S,E,S,E,S,E,S,E,S,E,S)),
    (24, 9,S,(N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N)),
    (29,14,N,(S,E,E,N,N,W,N,W,N,W,N,W,N,W,N,W,N,W)),
    ( 1,15,N,(W,N,N,E,E,S,E,S,E,S,E,S,E,S,E,S,E,S)),
    ( 3,19,N,(W,N,W,N,W,N,N,E,E,S,E,S,E,S,E,S,E,S)),
    (24,24,S,(E,S,E,S,E,S,E,S,E,S,E,E,N,N,W,N,W,N)),
    ( 8, 7,S,(N,W,N,W,N,W,N,W,N,W,N,W,N,W,N)),
    (18, 1,N,(S,E,E,N,N,W,N,W,N,W,N,W,N,W,N,W,N,W)),
    (11,29,N,(W,N,N,E,E,S,E,S,E,S,E,S,E,S,E,S,E,S)),
    (11, 2,N,(S,E,S,E,E,N,N,W,N,W,N,W,N,W,N,W,N,W)),
    ( 0,12,N,(E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E,S,E)),
    (29,23,N,(W,N,W,N,W,N,W,N,W,N,W,N,W,N,N,E,E,S)),
    (30, 9,S,(N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N,W,N)),
    (24,30,S,(E,S,E,S,E,S,E,S,E,S,E,E,N,N,W,N)),
    (24, 1,N,(S,E,E,N,N,W,N,W,N,W,N,W,N,W,N,W,N,W)),
    ( 5,29,N,(W,N,N,E,E,S,E,S,E,S,E,S,E,S,E,S,E,S)),
    ( 1,27,N,(W,N,N,E,E,S,E,S,E,S,E,S,E,S,E,S,E,S)),
    (29, 2,N,(S,E,E,N,N,W,N,W,N,W,N,W,N,W,N,W,N,W)),
]

def fly(distance, ahead):
    if distance > 16:
        distance, ahead = 32 - distance, BACK[ahead]
    for _ in range(distance):
        move(ahead)

def swap_if_wrong(way):
    other = measure(way)
    if other == None:
        return False
    if ASCENDS[way]:
        return other < measure() and swap(way)
    return other > measure() and swap(way)

# Only in a turn of the path does a cactus go further.
def carry_ahead(steps, place):
    way = steps[place]
    if swap_if_wrong(way) and place + 1 < len(steps):
        if ASCENDS[way] and ASCENDS[steps[place + 1]]:
            move(way)
            carry_ahead(steps, place + 1)
            move(BACK[way])

def plant_here():
    if get_ground_type() != Grounds.Soil:
        till()
    plant(Entities.Cactus)

# Plants on the way out, and sorts on the way back while
# the cacti grow. Returns the time when all are ripe.
def grow(steps):
    last = len(steps) - 1
    for way in steps[:last]:
        plant_here()
        move(way)
    plant_here()
    ripe = get_time() + 1
    swap_if_wrong(steps[last])
    for place in range(last, 0, -1):
        back = BACK[steps[place - 1]]
        if swap_if_wrong(back):
            carry_ahead(steps, place)
        move(back)
    return ripe

def wait_until(time):
    while get_time() < time:
        pass

# Drones share no memory, but all see the hay: a helper
# cuts grass to say that its stretch is ready.
def helper(stretch):
    x, y, aside, steps = stretch
    fly(x, E)
    fly(y, N)
    while num_items(Items.Cactus) < GOAL:
        cactus = num_items(Items.Cactus)
        ripe = grow(steps)
        move(aside)
        wait_until(ripe)
        harvest()
        move(BACK[aside])
        while num_items(Items.Cactus) == cactus:
            pass

def leader(stretch, helpers):
    x, y, aside, steps = stretch
    before = num_items(Items.Hay)
    harvest()
    hay = num_items(Items.Hay)
    one_cut = hay - before
    fly(x, E)
    fly(y, N)
    while num_items(Items.Cactus) < GOAL:
        wait_until(grow(steps))
        hay += helpers * one_cut
        while num_items(Items.Hay) < hay:
            pass
        harvest()

for stretch in STRETCHES[:-1]:
    spawn_drone(helper, stretch)
leader(STRETCHES[-1], len(STRETCHES) - 1)
