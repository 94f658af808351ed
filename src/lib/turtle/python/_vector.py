from math import cos, hypot, radians, sin


def rotated(vector, degrees):
    x, y = vector
    angle = radians(degrees)
    along, across = cos(angle), sin(angle)
    return x * along - y * across, y * along + x * across


class Vec2D(tuple):
    """A pair of numbers that adds, subtracts and multiplies as a vector."""

    def __new__(cls, x, y):
        return super().__new__(cls, (x, y))

    def __getnewargs__(self):
        return tuple(self)

    def __repr__(self):
        return f"({self[0]:.2f},{self[1]:.2f})"

    def __add__(self, other):
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other):
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other):
        x, y = self
        if isinstance(other, Vec2D):
            return x * other[0] + y * other[1]
        return Vec2D(x * other, y * other)

    def __rmul__(self, other):
        return self * other if isinstance(other, (int, float)) else NotImplemented

    def __neg__(self):
        return Vec2D(*(-part for part in self))

    def __abs__(self):
        return hypot(*self)

    def rotate(self, angle):
        return Vec2D(*rotated(self, angle))
