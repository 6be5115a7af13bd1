# Recalculates a budget spreadsheet whose cells are closures kept in a dict.
seed = 97

def random_below(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

ROWS = 40
formulas = {}
values = {}

def value_of(name):
    if name not in values:
        formula = formulas[name]
        values[name] = formula()
    return values[name]

def constant(number):
    def formula():
        return number
    return formula

def combine(operation, left, right):
    def formula():
        return operation(value_of(left), value_of(right))
    return formula

def column_total(column):
    def formula():
        total = 0
        for row in range(1, ROWS + 1):
            total += value_of(column + str(row))
        return total
    return formula

def plus(first, second):
    return first + second

def times(first, second):
    return first * second

def with_tax(amount, percent):
    return amount + amount * percent // 100

formulas["tax"] = constant(20)
formulas["E0"] = constant(0)
for row in range(1, ROWS + 1):
    label = str(row)
    formulas["A" + label] = constant(1 + random_below(20))
    formulas["B" + label] = constant(1 + random_below(500))
    formulas["C" + label] = combine(times, "A" + label, "B" + label)
    formulas["D" + label] = combine(with_tax, "C" + label, "tax")
    formulas["E" + label] = combine(plus, "E" + str(row - 1), "D" + label)
formulas["items"] = column_total("A")
formulas["net"] = column_total("C")

items = 0
tax_paid = 0
for edit in range(10000):
    formulas["A" + str(1 + random_below(ROWS))] = constant(1 + random_below(20))
    if edit % 50 == 0:
        formulas["tax"] = constant(5 + random_below(20))
    values = {}
    items += value_of("items")
    tax_paid += value_of("E" + str(ROWS)) - value_of("net")
print(items)
print(tax_paid)
