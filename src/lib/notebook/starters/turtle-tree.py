# %% [markdown]
# # A turtle draws a tree
#
# A turtle is a pen that you steer. A branch is a line with two smaller branches at its
# tip, so `branch` calls itself twice. Then it backs up, and leaves the turtle as it found it.
#
# Point at a call in the recursion tree to light the strokes that it made. Click a stroke to
# go to the step that drew it.

# %%
import turtle

def branch(size):
    if size < 35:
        turtle.dot(12, "seagreen")
        return
    turtle.pensize(size // 10)
    turtle.forward(size)
    turtle.left(30)
    branch(size * 3 // 4)
    turtle.right(60)
    branch(size * 3 // 4)
    turtle.left(30)
    turtle.penup()
    turtle.back(size)
    turtle.pendown()

turtle.color("sienna")
turtle.left(90)
branch(96)
print("back at the root" if turtle.distance(0, 0) < 1 else "lost")

# %% [markdown]
# **Try:** change 35 to 20. How many leaves will there be? Then delete
# `turtle.back(size)`, and step to the first branch that starts in the wrong place.
