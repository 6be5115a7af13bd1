# Solves the Towers of Hanoi, checking every move and tallying the routes taken.
DISCS = 19
pegs = {"left": [], "middle": [], "right": []}
routes = {}
illegal_moves = 0
weight_lifted = 0

def move_disc(source, target):
    global illegal_moves
    global weight_lifted
    disc = pegs[source].pop()
    if len(pegs[target]) > 0 and pegs[target][-1] < disc:
        illegal_moves += 1
    pegs[target].append(disc)
    weight_lifted += disc * disc
    route = (source, target)
    if route not in routes:
        routes[route] = 0
    routes[route] += 1

def move_tower(height, source, target, spare):
    if height == 0:
        return
    move_tower(height - 1, source, spare, target)
    move_disc(source, target)
    move_tower(height - 1, spare, target, source)

for disc in range(DISCS, 0, -1):
    pegs["left"].append(disc)
move_tower(DISCS, "left", "right", "middle")

moves = 0
busiest = ("left", "right")
for route in routes:
    moves += routes[route]
    if routes[route] > routes[busiest]:
        busiest = route
print(moves)
print(illegal_moves)
print(weight_lifted)
print(busiest[0] + " to " + busiest[1] + ": " + str(routes[busiest]))
