def collatz(n):
    steps = 0
    while n != 1:
        if n % 2 == 0:
            n = n // 2
        else:
            n = 3 * n + 1
        steps += 1
    return steps

longest = (0, 0)
for start in range(1, 50000):
    longest = max(longest, (collatz(start), start))
print(longest)
