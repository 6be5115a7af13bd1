# Follows a flu outbreak among people who wander around a town.
TOWN_SIZE = 45
POPULATION = 1200
DAYS = 365
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0), (0, 0)]
seed = 1918

def random_below(limit):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % limit

def wander(people):
    for person in people:
        x, y = person["place"]
        dx, dy = STEPS[random_below(len(STEPS))]
        person["place"] = ((x + dx) % TOWN_SIZE, (y + dy) % TOWN_SIZE)

def spread(people):
    risky_places = set()
    for person in people:
        if person["state"] == "ill":
            risky_places.add(person["place"])
    new_cases = 0
    for person in people:
        if person["state"] == "healthy" and person["place"] in risky_places:
            if random_below(100) < 70:
                person["state"] = "ill"
                person["days_left"] = 12 + random_below(10)
                new_cases += 1
    return new_cases

def recover(people):
    still_ill = 0
    for person in people:
        if person["state"] == "healthy":
            continue
        person["days_left"] -= 1
        if person["state"] == "ill":
            if person["days_left"] == 0:
                person["state"] = "immune"
                person["days_left"] = 30
            else:
                still_ill += 1
        elif person["days_left"] == 0:
            person["state"] = "healthy"
    return still_ill

people = []
for number in range(POPULATION):
    place = (random_below(TOWN_SIZE), random_below(TOWN_SIZE))
    people.append({"place": place, "state": "healthy", "days_left": 0})
for person in people[:8]:
    person["state"] = "ill"
    person["days_left"] = 15

cases = 0
peak = 0
peak_day = 0
for day in range(DAYS):
    wander(people)
    cases += spread(people)
    ill = recover(people)
    if ill > peak:
        peak = ill
        peak_day = day
print(cases)
print(peak)
print("worst day: " + str(peak_day))
