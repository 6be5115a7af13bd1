limit = 1000000
is_prime = []
for n in range(limit):
    is_prime.append(n > 1)
n = 2
while n * n < limit:
    if is_prime[n]:
        for multiple in range(n * n, limit, n):
            is_prime[multiple] = False
    n += 1
twins = 0
for n in range(2, limit):
    if is_prime[n] and is_prime[n - 2]:
        twins += 1
print(twins)
