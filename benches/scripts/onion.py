# Peels a cloud of points into nested convex hulls by gift wrapping.
POINTS = 1800
seed = 1973

def random_below(limit):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % limit

def cross(origin, a, b):
    return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])

def distance(a, b):
    return ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5

def convex_hull(points):
    start = min(points)
    hull = []
    current = start
    while True:
        hull.append(current)
        best = points[0]
        for point in points:
            turn = cross(current, best, point)
            if turn < 0:
                best = point
            elif turn == 0 and distance(current, point) > distance(current, best):
                best = point
        current = best
        if current == start:
            return hull

def double_area(polygon):
    total = 0
    for i in range(1, len(polygon) - 1):
        total += cross(polygon[0], polygon[i], polygon[i + 1])
    return total

cloud = set()
while len(cloud) < POINTS:
    cloud.add((random_below(2000), random_below(2000)))

layers = 0
most_corners = 0
total_area = 0
while len(cloud) >= 3:
    hull = convex_hull(list(cloud))
    layers += 1
    most_corners = max(most_corners, len(hull))
    total_area += double_area(hull)
    for corner in hull:
        cloud.remove(corner)
print(layers)
print(most_corners)
print(total_area // 2)
