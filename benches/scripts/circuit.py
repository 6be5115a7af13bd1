# Builds a 16-bit adder out of NAND gates and counts how often its wires flip.
BITS = 16
TESTS = 9000
seed = 7400
levels = []
gates = []

def random_below(limit):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % limit

def new_wire():
    levels.append(False)
    return len(levels) - 1

def nand(first, second):
    output = new_wire()
    def update():
        level = not (levels[first] and levels[second])
        changed = level != levels[output]
        levels[output] = level
        return changed
    gates.append(update)
    return output

def half_adder(a, b):
    no_carry = nand(a, b)
    return nand(nand(a, no_carry), nand(b, no_carry)), no_carry

def full_adder(a, b, carry):
    partial, first_no_carry = half_adder(a, b)
    total, second_no_carry = half_adder(partial, carry)
    return total, nand(first_no_carry, second_no_carry)

def write_number(wires, number):
    for wire in wires:
        levels[wire] = number % 2 == 1
        number = number // 2

def read_number(wires):
    number = 0
    weight = 1
    for wire in wires:
        if levels[wire]:
            number += weight
        weight *= 2
    return number

left = []
right = []
result = []
carry = new_wire()
for bit in range(BITS):
    left.append(new_wire())
    right.append(new_wire())
    total, carry = full_adder(left[bit], right[bit], carry)
    result.append(total)
result.append(carry)

correct = 0
flips = 0
for test in range(TESTS):
    a = random_below(2 ** BITS)
    b = random_below(2 ** BITS)
    write_number(left, a)
    write_number(right, b)
    for gate in gates:
        if gate():
            flips += 1
    if read_number(result) == a + b:
        correct += 1
print(len(gates))
print(correct)
print(flips)
