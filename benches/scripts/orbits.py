# Moves planets round a star under each other's gravity, and counts the laps they make.
TIME_STEP = 0.002
SOFTENING = 0.0001

def make_body(mass, x, y, vx, vy):
    return {"mass": mass, "x": x, "y": y, "vx": vx, "vy": vy, "laps": 0}

def pull_together(first, second):
    dx = second["x"] - first["x"]
    dy = second["y"] - first["y"]
    squared = dx * dx + dy * dy + SOFTENING
    strength = TIME_STEP / (squared * squared ** 0.5)
    first["vx"] += dx * strength * second["mass"]
    first["vy"] += dy * strength * second["mass"]
    second["vx"] -= dx * strength * first["mass"]
    second["vy"] -= dy * strength * first["mass"]

def advance(bodies):
    for i in range(len(bodies)):
        for j in range(i + 1, len(bodies)):
            pull_together(bodies[i], bodies[j])
    for body in bodies:
        was_below = body["y"] < 0
        body["x"] += body["vx"] * TIME_STEP
        body["y"] += body["vy"] * TIME_STEP
        if was_below and body["y"] >= 0:
            body["laps"] += 1

def kinetic_energy(bodies):
    energy = 0
    for body in bodies:
        energy += 0.5 * body["mass"] * (body["vx"] ** 2 + body["vy"] ** 2)
    return energy

def whole(value):
    # Rounds down to a number that prints without a decimal point.
    count = 0
    while count + 1 <= value:
        count += 1
    return count

bodies = [make_body(100, 0, 0, 0, 0)]
radius = 1
for number in range(7):
    speed = (100 / radius) ** 0.5
    bodies.append(make_body(0.01 + 0.002 * number, radius, 0, 0, speed))
    radius *= 1.45

for step in range(22000):
    advance(bodies)

laps = 0
for planet in bodies[1:]:
    laps += planet["laps"]
print(laps)
print(whole(kinetic_energy(bodies) * 1000))
print(whole(abs(bodies[-1]["x"]) * 1000))
