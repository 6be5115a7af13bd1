# Draws the Mandelbrot set as lines of text and estimates its area.
WIDTH = 200
HEIGHT = 130
MAX_STEPS = 300
SHADES = " .:-=+*%"

def escape_time(real, imaginary):
    x = 0.0
    y = 0.0
    for step in range(MAX_STEPS):
        if x * x + y * y > 4.0:
            return step
        x, y = x * x - y * y + real, 2.0 * x * y + imaginary
    return MAX_STEPS

def draw():
    picture = []
    total_steps = 0
    for row in range(HEIGHT):
        imaginary = -1.25 + 2.5 * row / HEIGHT
        line = ""
        for column in range(WIDTH):
            steps = escape_time(-2.0 + 2.5 * column / WIDTH, imaginary)
            total_steps += steps
            if steps == MAX_STEPS:
                line += "@"
            else:
                line += SHADES[steps % len(SHADES)]
        picture.append(line)
    return picture, total_steps

picture, total_steps = draw()
inside = 0
for line in picture:
    for character in line:
        if character == "@":
            inside += 1
print(total_steps)
print("area in thousandths: " + str(inside * 6250 // (WIDTH * HEIGHT)))
print(picture[40][80:130])
