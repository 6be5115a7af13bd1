# Trains a small neural network to tell whether a point lies inside a circle.
HIDDEN = 10
RATE = 0.05
seed = 4242
def random_signed():
    global seed
    seed = seed * 48271 % 2147483647
    return seed / 2147483647 * 2 - 1

def make_layer(neurons, inputs):
    layer = []
    for neuron in range(neurons):
        weights = []
        for i in range(inputs):
            weights.append(random_signed())
        layer.append(weights)
    return layer

def dot(weights, values):
    total = 0
    for i in range(len(weights)):
        total += weights[i] * values[i]
    return total

def squash(value):
    return value / (1 + abs(value))

def slope(output):
    gap = 1 - abs(output)
    return gap * gap

def forward(inputs):
    hidden = []
    for weights in hidden_layer:
        hidden.append(squash(dot(weights, inputs)))
    hidden.append(1)
    return hidden, squash(dot(output_weights, hidden))

def nudge(weights, values, amount):
    for i in range(len(weights)):
        weights[i] += amount * values[i]

def train(inputs, wanted):
    hidden, output = forward(inputs)
    error = (wanted - output) * slope(output)
    for i in range(HIDDEN):
        nudge(hidden_layer[i], inputs, RATE * error * output_weights[i] * slope(hidden[i]))
    nudge(output_weights, hidden, RATE * error)

def make_example():
    x = random_signed()
    y = random_signed()
    if x * x + y * y < 0.6:
        return [x, y, 1], 1
    return [x, y, 1], -1

def count_correct(trials):
    correct = 0
    for trial in range(trials):
        inputs, wanted = make_example()
        if forward(inputs)[1] * wanted > 0:
            correct += 1
    return correct

hidden_layer = make_layer(HIDDEN, 3)
output_weights = make_layer(1, HIDDEN + 1)[0]
before = count_correct(2000)
for lesson in range(30000):
    inputs, wanted = make_example()
    train(inputs, wanted)
after = count_correct(2000)
print(before)
print(after)
