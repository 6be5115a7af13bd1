# Finds the shortest drives between towns with Dijkstra's algorithm and a binary heap of tuples.
seed = 79

def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def heap_push(heap, entry):
    heap.append(entry)
    child = len(heap) - 1
    while child > 0:
        parent = (child - 1) // 2
        if heap[parent] <= heap[child]:
            break
        heap[parent], heap[child] = heap[child], heap[parent]
        child = parent

def heap_pop(heap):
    smallest = heap[0]
    last = heap.pop()
    if len(heap) > 0:
        heap[0] = last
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

def distances_from(roads, start):
    best = {start: 0}
    heap = [(0, start)]
    while len(heap) > 0:
        distance, town = heap_pop(heap)
        if distance > best[town]:
            continue
        for neighbour, length in roads[town]:
            total = distance + length
            if neighbour not in best or total < best[neighbour]:
                best[neighbour] = total
                heap_push(heap, (total, neighbour))
    return best

TOWNS = 3000
roads = []
for _ in range(TOWNS):
    roads.append([])
for town in range(TOWNS):
    for gap in [1, 2 + random_below(10), 12 + random_below(90)]:
        other = (town + gap) % TOWNS
        length = gap + 5 + random_below(40)
        roads[town].append((other, length))
        roads[other].append((town, length))

total = 0
longest = 0
for start in range(0, TOWNS, 50):
    best = distances_from(roads, start)
    for town in best:
        total += best[town]
        longest = max(longest, best[town])
print(total)
print(longest)
