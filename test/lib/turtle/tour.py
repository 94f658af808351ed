# tour.out is what this prints with CPython 3.14's own turtle, on Tk 8.6.
import turtle
from turtle import *


def show(t):
    print(tuple(round(part, 9) for part in t.pos()), t.pos(), t.heading())


def fails(action):
    try:
        action()
    except Exception as error:
        print(type(error).__name__, error)


tracer(0)
t = Turtle()
for side in range(5):
    t.fd(100), t.rt(144), show(t)
for radius, extent, steps in [(50, None, None), (-80, 100, None), (30, -45, 2), (400, 30, None)]:
    t.circle(radius, extent, steps), show(t)
t.goto(3, 4)
print(t.xcor(), t.towards(0, 0), t.distance(0, 0), t.distance((6, 8)), t.distance(Pen()))
t.seth(-30), t.bk(7), t.setx(1), t.sety(2.5), show(t)
t.undo(), t.undo(), show(t)
t.teleport(y=9), show(t)
t.home(), show(t)
t.radians(), t.lt(1), t.circle(20, 2), show(t)
t.degrees(400), show(t), t.degrees()

t.color("Light Blue", (0.2, 0.5, 0.7))
print(t.color(), t.pen())
colormode(255), t.pencolor(255, 128, 0), t.fillcolor("#102030"), t.width(3), t.speed("fast")
print(t.color(), t.pensize(), t.speed(), colormode(), bgcolor())
t.shape("square"), t.shapesize(2, 3), t.tilt(30), t.shearfactor(0.5)
print([round(part, 9) for part in t.shapetransform()], round(t.tiltangle()), t.resizemode())
t.shapetransform(4, -1, 0, 2)
print([Vec2D(*corner) for corner in t.get_shapepoly()], t.shapesize(), getshapes())
with t.poly(), t.fill():
    t.goto(1, 1), t.goto(5, 1), print(t.filling())
print(t.get_poly(), t.filling())


class Walker(Turtle):
    def __init__(self, stride):
        super().__init__(shape="turtle", visible=False)
        self.stride = stride

    def walk(self):
        self.forward(self.stride)


first = Walker(12)
first.walk()
second = first.clone()
second.walk()
print(first.pos(), second.pos(), second.isvisible(), second.shape(), isinstance(second, RawTurtle))

v = Vec2D(3, 4)
print(v + v, v - (1, 1), v * v, 2 * v, -v, abs(v), v.rotate(90))

for action in [
    lambda: t.color("no such"),
    lambda: t.pencolor(300, 0, 0),
    lambda: t.pencolor(1, 2),
    lambda: t.pencolor(1.5, 2, 3),
    lambda: t.shape("cat"),
    lambda: t.shapesize(0),
    lambda: t.fd("10"),
    lambda: t.lt("90"),
    lambda: t.circle(10, steps=2.5),
    lambda: t.write("a", font=("Arial", 12, "loud")),
    lambda: t.write("a", align="middle"),
    lambda: mode("upside down"),
    lambda: Shape("round"),
]:
    fails(action)

mode("logo")
fd(10), rt(30), fd(10), show(turtle), print(towards(0, 0))
mode("standard"), setworldcoordinates(-1, -1, 1, 1), fd(0.5), show(turtle)
