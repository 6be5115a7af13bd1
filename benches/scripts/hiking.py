# Finds the least tiring walks across hilly land, with Dijkstra's algorithm and a heap of tuples.
SIZE = 70
seed = 314
def next_random(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def heap_push(heap, item):
    heap.append(item)
    child = len(heap) - 1
    while child > 0:
        parent = (child - 1) // 2
        if heap[parent] <= heap[child]:
            break
        heap[parent], heap[child] = heap[child], heap[parent]
        child = parent

def heap_pop(heap):
    smallest = heap[0]
    heap[0] = heap[-1]
    heap.pop()
    parent = 0
    while 2 * parent + 1 < len(heap):
        child = 2 * parent + 1
        if child + 1 < len(heap) and heap[child + 1] < heap[child]:
            child += 1
        if heap[parent] <= heap[child]:
            break
        heap[parent], heap[child] = heap[child], heap[parent]
        parent = child
    return smallest

def easiest_walk(heights, start, goal):
    effort_to = {start: 0}
    came_from = {}
    heap = [(0, start)]
    while len(heap) > 0:
        effort, place = heap_pop(heap)
        if place == goal:
            break
        if effort > effort_to[place]:
            continue
        x, y = place
        for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if nx >= 0 and nx < SIZE and ny >= 0 and ny < SIZE:
                new_effort = effort + 2 + max(0, heights[ny][nx] - heights[y][x])
                neighbour = (nx, ny)
                if neighbour not in effort_to or new_effort < effort_to[neighbour]:
                    effort_to[neighbour] = new_effort
                    came_from[neighbour] = place
                    heap_push(heap, (new_effort, neighbour))
    steps = 0
    while place != start:
        place = came_from[place]
        steps += 1
    return effort_to[goal], steps

heights = []
for y in range(SIZE):
    row = []
    for x in range(SIZE):
        row.append(abs(x % 20 - 10) * abs(y % 14 - 7) // 2 + next_random(12))
    heights.append(row)

total_effort = 0
total_steps = 0
camp = (0, 0)
for day in range(36):
    next_camp = (next_random(SIZE), next_random(SIZE))
    effort, steps = easiest_walk(heights, camp, next_camp)
    total_effort += effort
    total_steps += steps
    camp = next_camp
print(total_effort)
print(total_steps)
