# Explores sums of squares: Lagrange's four, Fermat's two, Gauss's circle and right triangles.
LIMIT = 20000


def whole_root(n):
    guess = n
    better = (guess + 1) // 2
    while better < guess:
        guess = better
        better = (guess + n // guess) // 2
    return guess


def gcd(a, b):
    while b != 0:
        a, b = b, a % b
    return a


def is_prime(n):
    divisor = 2
    while divisor * divisor <= n:
        if n % divisor == 0:
            return False
        divisor += 1
    return n > 1


def fewest_squares(limit):
    fewest = [0]
    for n in range(1, limit + 1):
        best = n
        side = 1
        while side * side <= n:
            best = min(best, fewest[n - side * side] + 1)
            side += 1
        fewest.append(best)
    return fewest


def points_in_circle(radius):
    quarter = 0
    for x in range(1, radius + 1):
        quarter += whole_root(radius ** 2 - x ** 2) + 1
    return 4 * quarter + 1


def count_triples(longest):
    count = 0
    for m in range(2, whole_root(longest) + 1):
        for n in range(1, m):
            if m * m + n * n > longest:
                break
            if (m - n) % 2 == 1 and gcd(m, n) == 1:
                count += 1
    return count


fewest = fewest_squares(LIMIT)
tally = [0, 0, 0, 0, 0]
fermat_primes = 0
for n in range(1, LIMIT + 1):
    tally[fewest[n]] += 1
    if n % 4 == 1 and is_prime(n) and fewest[n] == 2:
        fermat_primes += 1
for count in range(1, 5):
    print(str(tally[count]) + " numbers need " + str(count) + " squares")
print(str(fermat_primes) + " odd primes are a sum of two")
for radius in (100, 1000, 20000):
    print("radius " + str(radius) + " holds " + str(points_in_circle(radius)) + " points")
print(str(count_triples(500000)) + " primitive right triangles")
