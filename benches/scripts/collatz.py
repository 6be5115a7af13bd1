def length(n):
    steps = 1
    while n != 1:
        if n % 2 == 0:
            n = n // 2
        else:
            n = 3 * n + 1
        steps += 1
    return steps

longest = (0, 0)
for start in range(1, 40000):
    longest = max(longest, (length(start), start))
print(longest)
