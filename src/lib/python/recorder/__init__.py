"""Records a Python program in the format of docs/trace-format.md, by rewriting its syntax tree."""

# The heap and the mirrors use each other, and this is the order in which they can be loaded.
from . import heap as heap
from . import turtle_module

turtle_module.install()
