slots = [0, 0, 0]
top = -1

def push(disc):
    global top
    if top == len(slots) - 1:
        raise Exception("Overflow")
    top = top + 1
    slots[top] = disc

def pop():
    global top
    if top == -1:
        raise Exception("Underflow")
    top = top - 1
    return slots[top + 1]

def test(pushes, pops):
    for n in range(pushes, 0, -1):
        push(n)
    for n in range(pops):
        pop()
