best = 0
while get_time() < 20 or measure() < best:
    best = max(best, measure())
    move([North, East][random() < 0.5])
