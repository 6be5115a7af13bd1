# Keeps a library's books in a balanced (AVL) tree, and counts the pages on stretches of shelf.
seed = 77
def next_random(limit):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % limit

def height(node):
    if node == None:
        return 0
    return node["height"]

def update(node):
    node["height"] = 1 + max(height(node["left"]), height(node["right"]))

def lift_child(node, side, other):
    child = node[side]
    node[side] = child[other]
    child[other] = node
    update(node)
    update(child)
    return child

def rebalance(node, side, other):
    update(node)
    if height(node[side]) - height(node[other]) < 2:
        return node
    child = node[side]
    if height(child[other]) > height(child[side]):
        node[side] = lift_child(child, other, side)
    return lift_child(node, side, other)

def shelve(node, code, pages):
    if node == None:
        return {"code": code, "pages": pages, "height": 1, "left": None, "right": None}
    if code < node["code"]:
        node["left"] = shelve(node["left"], code, pages)
        return rebalance(node, "left", "right")
    if code > node["code"]:
        node["right"] = shelve(node["right"], code, pages)
        return rebalance(node, "right", "left")
    node["pages"] += pages
    return node

def pages_between(node, low, high):
    if node == None:
        return 0
    if node["code"] < low:
        return pages_between(node["right"], low, high)
    if node["code"] > high:
        return pages_between(node["left"], low, high)
    return node["pages"] + pages_between(node["left"], low, high) + pages_between(node["right"], low, high)

root = None
for book in range(30000):
    root = shelve(root, next_random(100000), 40 + next_random(600))
thickest = 0
for question in range(8000):
    low = next_random(100000)
    thickest = max(thickest, pages_between(root, low, low + 300))
print(height(root))
print(pages_between(root, 0, 100000))
print(thickest)
