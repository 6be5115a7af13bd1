def times(digits, factor):
    carry = 0
    for place in range(len(digits)):
        product = digits[place] * factor + carry
        digits[place] = product % 10
        carry = product // 10
    while carry > 0:
        digits.append(carry % 10)
        carry = carry // 10

digits = [1]
for factor in range(2, 1500):
    times(digits, factor)
total = 0
for digit in digits:
    total += digit
print(len(digits), total)
