def merge_sort(items, before):
    if len(items) < 2:
        return items
    half = len(items) // 2
    left, right = merge_sort(items[:half], before), merge_sort(items[half:], before)
    merged = []
    i, j = 0, 0
    while i < len(left) and j < len(right):
        if before(right[j], left[i]):
            merged.append(right[j])
            j += 1
        else:
            merged.append(left[i])
            i += 1
    return merged + left[i:] + right[j:]

def by_remainder(divisor):
    def before(a, b):
        return a % divisor < b % divisor
    return before

print(merge_sort(list(range(150000)), by_remainder(997))[::15000])
