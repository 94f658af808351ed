slots = [0, 0, 0]
top = -1

def push(disc):
    global top
    top = top + 1
    slots[top] = disc

def pop():
    global top
    top = top - 1
    return slots[top + 1]

def peek():
    return slots[top]

push(3)
push(2)
pop()
peek()
push(1)
