known = {}

def ways(total, largest):
    if total == 0:
        return 1
    if total < 0 or largest == 0:
        return 0
    key = (total, largest)
    if key not in known:
        known[key] = (ways(total - largest, largest) + ways(total, largest - 1)) % 1000003
    return known[key]

for total in range(1, 700):
    answer = ways(total, total)
print(answer)
