# Simulates the lifts of an office block, event by event, and measures how long people wait.
seed = 41

def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

FLOORS = 16
CAPACITY = 8
events = []
waiting = []
stats = {"delivered": 0, "waited": 0, "longest": 0, "stops": 0}

def schedule(event):
    place = len(events)
    while place > 0 and events[place - 1]["time"] > event["time"]:
        place -= 1
    events.insert(place, event)

def person_arrives(now):
    floor = random_below(FLOORS)
    goal = (floor + 1 + random_below(FLOORS - 1)) % FLOORS
    waiting[floor].append({"goal": goal, "since": now})
    schedule({"time": now + 1 + random_below(12), "kind": "person"})

def lift_arrives(lift, now):
    floor = lift["floor"]
    if floor == 0:
        lift["direction"] = 1
    elif floor == FLOORS - 1:
        lift["direction"] = -1
    riders = []
    for person in lift["riders"]:
        if person["goal"] != floor:
            riders.append(person)
    moved = len(lift["riders"]) - len(riders)
    stats["delivered"] += moved
    left_behind = []
    for person in waiting[floor]:
        same_way = (person["goal"] - floor) * lift["direction"] > 0
        if same_way and len(riders) < CAPACITY:
            riders.append(person)
            moved += 1
            wait = now - person["since"]
            stats["waited"] += wait
            stats["longest"] = max(stats["longest"], wait)
        else:
            left_behind.append(person)
    waiting[floor] = left_behind
    lift["riders"] = riders
    lift["floor"] += lift["direction"]
    delay = 3
    if moved > 0:
        stats["stops"] += 1
        delay += 5 + moved
    schedule({"time": now + delay, "kind": "lift", "lift": lift})

for _ in range(FLOORS):
    waiting.append([])
for number in range(4):
    lift = {"floor": number * 4, "direction": 1, "riders": []}
    schedule({"time": number, "kind": "lift", "lift": lift})
schedule({"time": 0, "kind": "person"})
while events[0]["time"] < 600000:
    event = events.pop(0)
    if event["kind"] == "person":
        person_arrives(event["time"])
    else:
        lift_arrives(event["lift"], event["time"])
for name in ["delivered", "waited", "longest", "stops"]:
    print(stats[name])
