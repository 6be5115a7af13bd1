# Counts the page faults of three page replacement policies on one memory trace.
TRACE_LENGTH = 90000
seed = 4096

def random_below(limit):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % limit

def make_fifo(frames):
    queue = []
    loaded = set()
    def touch(page, time):
        if page in loaded:
            return True
        if len(queue) == frames:
            loaded.remove(queue.pop(0))
        queue.append(page)
        loaded.add(page)
        return False
    return touch

def make_lru(frames):
    last_used = {}
    def touch(page, time):
        hit = page in last_used
        if not hit and len(last_used) == frames:
            oldest = None
            for other in last_used:
                if oldest == None or last_used[other] < last_used[oldest]:
                    oldest = other
            last_used.pop(oldest)
        last_used[page] = time
        return hit
    return touch

def make_random(frames):
    slots = []
    def touch(page, time):
        if page in slots:
            return True
        if len(slots) < frames:
            slots.append(page)
        else:
            slots[random_below(frames)] = page
        return False
    return touch

trace = []
base = 0
for time in range(TRACE_LENGTH):
    if time % 400 == 0:
        base = random_below(200)
    if random_below(10) == 0:
        trace.append(random_below(256))
    else:
        trace.append(base + random_below(12))

for name, make_policy in [("fifo", make_fifo), ("lru", make_lru), ("random", make_random)]:
    report = name + ":"
    for frames in [8, 16, 32]:
        touch = make_policy(frames)
        faults = 0
        for time in range(len(trace)):
            if not touch(trace[time], time):
                faults += 1
        report += " " + str(faults)
    print(report)
