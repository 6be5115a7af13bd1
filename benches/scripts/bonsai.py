# Grows and prunes a self-balancing (AVL) search tree whose nodes are dicts.
rotations = 0


def height(node):
    if node == None:
        return 0
    return node["height"]


def refresh(node):
    node["height"] = 1 + max(height(node["left"]), height(node["right"]))


def rotate(node, heavy, light):
    global rotations
    rotations += 1
    top = node[heavy]
    node[heavy] = top[light]
    top[light] = node
    refresh(node)
    refresh(top)
    return top


def balance(node):
    refresh(node)
    lean = height(node["left"]) - height(node["right"])
    if abs(lean) < 2:
        return node
    heavy, light = "left", "right"
    if lean < 0:
        heavy, light = light, heavy
    child = node[heavy]
    if height(child[light]) > height(child[heavy]):
        node[heavy] = rotate(child, light, heavy)
    return rotate(node, heavy, light)


def grow(node, key):
    if node == None:
        return {"key": key, "left": None, "right": None, "height": 1}
    if key < node["key"]:
        node["left"] = grow(node["left"], key)
    elif key > node["key"]:
        node["right"] = grow(node["right"], key)
    return balance(node)


def prune(node, key):
    if node == None:
        return None
    if key < node["key"]:
        node["left"] = prune(node["left"], key)
    elif key > node["key"]:
        node["right"] = prune(node["right"], key)
    elif node["left"] == None:
        return node["right"]
    elif node["right"] == None:
        return node["left"]
    else:
        successor = node["right"]
        while successor["left"] != None:
            successor = successor["left"]
        node["key"] = successor["key"]
        node["right"] = prune(node["right"], successor["key"])
    return balance(node)


def walk(node, visit):
    if node != None:
        walk(node["left"], visit)
        visit(node)
        walk(node["right"], visit)


def describe(root):
    keys = []
    leaves = []

    def note(node):
        keys.append(node["key"])
        if node["height"] == 1:
            leaves.append(node["key"])

    walk(root, note)
    text = str(len(keys)) + " nodes, " + str(len(leaves)) + " leaves, height " + str(height(root))
    return text + ", median " + str(keys[len(keys) // 2])


tree = None
number = 31415
for season in range(1, 9):
    for day in range(6000):
        number = number * 48271 % 2147483647
        key = number // 100 % 9000
        if number % 100 < 60:
            tree = grow(tree, key)
        else:
            tree = prune(tree, key)
    print("season " + str(season) + ": " + describe(tree))
print("rotations: " + str(rotations))
