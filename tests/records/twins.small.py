def fetch(size):
    move(East)
    if measure() != size:
        fetch(size)
        swap(West)
        move(West)
fetch(measure())
while move(East) and get_pos_x():
    fetch(measure())
