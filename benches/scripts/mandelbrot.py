def escape_time(real, imaginary):
    x = 0
    y = 0
    for turn in range(100):
        if x * x + y * y > 4:
            return turn
        x, y = x * x - y * y + real, 2 * x * y + imaginary
    return 100

total = 0
for row in range(256):
    for column in range(256):
        total += escape_time(column / 96 - 2, row / 128 - 1)
print(total)
