best = 0
for step in range(999):
    best = max(best, measure())
    if step < 500 or measure() < best:
        move([North, East][random() < 0.5])
