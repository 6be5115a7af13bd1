while get_time() < 4:
    if measure() > measure(East):
        swap(East)
    move(East)
