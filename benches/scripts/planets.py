def advance(bodies, time):
    for one in bodies:
        for other in bodies:
            if one["name"] != other["name"]:
                dx = other["x"] - one["x"]
                dy = other["y"] - one["y"]
                pull = time * other["mass"] / (dx * dx + dy * dy + 1)
                one["vx"] += pull * dx
                one["vy"] += pull * dy
    for body in bodies:
        body["x"] += time * body["vx"]
        body["y"] += time * body["vy"]

bodies = []
for i in range(6):
    bodies.append({"name": "body " + str(i), "mass": 1 + i, "x": i * i, "y": 7 - i, "vx": 0, "vy": i % 3})
far = 0
for _ in range(15000):
    advance(bodies, 0.001)
    if bodies[0]["x"] > 10:
        far += 1
print(far)
