size = 99
while size != 50:
    move([South, East][size < 50])
    size = measure()
