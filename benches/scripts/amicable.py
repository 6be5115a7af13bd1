# Finds amicable pairs and counts perfect and abundant numbers by trial division.
def sum_of_divisors(number):
    total = 1
    divisor = 2
    while divisor * divisor <= number:
        if number % divisor == 0:
            total += divisor
            partner = number // divisor
            if partner != divisor:
                total += partner
        divisor += 1
    return total

pairs = 0
pair_total = 0
perfect = 0
abundant = 0
for number in range(2, 60000):
    total = sum_of_divisors(number)
    if total == number:
        perfect += 1
    elif total > number:
        abundant += 1
        if sum_of_divisors(total) == number:
            pairs += 1
            pair_total += number + total
print(pairs)
print(pair_total)
print(perfect)
print(abundant)
