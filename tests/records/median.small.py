while True:
    move(East)
    here = measure()
    lead = 0
    for step in range(get_world_width()):
        lead += measure() > here
        move(East)
    if lead == step / 2:
        break
