for i in range(3000):
    if measure(North) and measure()>measure(North):
        swap(North)
    swap(East)
    move([North,East,South,West][random()*4//1])
