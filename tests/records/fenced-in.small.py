while measure() < 9:
    move([North, East, South, West][random() * 4])
