# An event-driven car wash, with callbacks on a heap, to see how many bays it needs.
PROGRAMS = [("quick", 240, 6), ("quick", 240, 6), ("shine", 420, 10), ("deluxe", 720, 17)]
CUSTOMERS = 9000
BAY_COST_PER_HOUR = 22


def make_generator(seed):
    state = [seed]

    def below(limit):
        state[0] = state[0] * 39373 % 2147483647
        return state[0] % limit

    return below


def heap_push(heap, event):
    heap.append(event)
    child = len(heap) - 1
    while child > 0:
        parent = (child - 1) // 2
        if heap[parent][0] <= heap[child][0]:
            break
        heap[parent], heap[child] = heap[child], heap[parent]
        child = parent


def heap_pop(heap):
    first = heap[0]
    last = heap.pop()
    if len(heap) > 0:
        heap[0] = last
        parent = 0
        while 2 * parent + 1 < len(heap):
            child = 2 * parent + 1
            if child + 1 < len(heap) and heap[child + 1][0] < heap[child][0]:
                child += 1
            if heap[parent][0] <= heap[child][0]:
                break
            heap[parent], heap[child] = heap[child], heap[parent]
            parent = child
    return first


def simulate(bays):
    below = make_generator(4242)
    events = []
    line = []
    shop = {"clock": 0, "free": bays, "washed": 0, "lost": 0, "waited": 0, "takings": 0}

    def after(delay, action):
        heap_push(events, (shop["clock"] + delay, action))

    def start_next_wash():
        if shop["free"] == 0 or len(line) == 0:
            return
        car = line.pop(0)
        name, seconds, price = car["program"]
        shop["free"] -= 1
        shop["waited"] += shop["clock"] - car["arrived"]

        def finish():
            shop["free"] += 1
            shop["washed"] += 1
            shop["takings"] += price
            start_next_wash()

        after(seconds + below(60), finish)

    def arrival(number):
        def arrive():
            car = {"number": number, "arrived": shop["clock"], "program": PROGRAMS[below(4)]}

            def give_up():
                if car in line:
                    line.remove(car)
                    shop["lost"] += 1

            line.append(car)
            after(300 + below(900), give_up)
            start_next_wash()
            if number < CUSTOMERS:
                after(1 + below(170), arrival(number + 1))

        return arrive

    after(0, arrival(1))
    while len(events) > 0:
        time, action = heap_pop(events)
        shop["clock"] = time
        action()
    return shop


profits = []
for bays in range(2, 10):
    shop = simulate(bays)
    profit = shop["takings"] - bays * BAY_COST_PER_HOUR * (shop["clock"] // 3600)
    profits.append((profit, bays))
    wait = shop["waited"] // shop["washed"]
    print(str(bays) + " bays: lost " + str(shop["lost"]) + ", wait " + str(wait) + " s, profit " + str(profit))
print("build " + str(max(profits)[1]) + " bays")
