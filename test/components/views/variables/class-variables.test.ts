import { expect, it } from 'vitest';
import { pythonSheets, sheets } from './sheets.ts';

const chipsOf = ({ scopes }) =>
  scopes.flatMap(({ chips }) => chips.map(({ name, text }) => `${name}=${text}`));
const namesOf = ({ items }) => items.map(({ item }) => item.names.join(' as '));

it("draws a Python class's own variables, which its instances share", async () => {
  const run = await pythonSheets(`class Grid:
    cells = [0, 0, 0]
    __made = 0
    def __init__(self):
        Grid.__made += 1
    def mark(self, at):
        self.cells[at] = 1
class Wide(Grid):
    pass
Grid()
Wide().mark(2)`);
  const marking = run.all().find(({ line }) => line.includes('self.cells[at]'));
  expect(namesOf(marking)).toContain('Grid.cells as self.cells');
  expect(marking.aimsOf('Grid.cells').pointers).toMatchObject([{ name: 'at', key: 2 }]);
  expect(chipsOf(run.last())).toEqual(['Grid.__made=2']);
  const { object } = run.last().named('Grid.cells').item;
  expect(object.entries().map(({ value }) => value)).toEqual([0, 0, 1]);
}, 60_000);

it("does not give `self` a class's variable that its own field hides", async () => {
  const run = await pythonSheets(`class Bag:
    items = [1]
    def fill(self):
        self.items = [2]
        return self.items
Bag().fill()`);
  const namesAt = (code) => namesOf(run.all().find(({ line }) => line.includes(code)));
  expect(namesAt('self.items = [2]')).toContain('Bag.items as self.items');
  expect(namesAt('return')).toContain('Bag.items');
}, 60_000);

it('leaves out methods, blanks, and what a library puts in a class', async () => {
  const run = await pythonSheets(`from abc import ABC
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple, Protocol
class Shape(ABC):
    next = None
    @property
    def area(self): return 0
    @staticmethod
    def make(): pass
class Sized(Protocol): pass
class Colour(Enum):
    RED = 1
class Pair(NamedTuple):
    left: int = 0
class Slotted:
    __slots__ = ('x',)
@dataclass
class Point:
    x: int = 0
    count: ClassVar[int] = 5
table = dict
table.__setitem__({}, 1, 2)`);
  expect(run.recording.outcome.status).toBe('done');
  expect([...chipsOf(run.last()), ...namesOf(run.last())]).toEqual(['Point.count=5']);
}, 60_000);

it('draws static fields, and what is kept on a function', () => {
  const last = sheets(`class Dog {
  static count = 0;
  static #names = [];
  static make = () => new Dog();
  constructor() { Dog.count++; Dog.#names.push('Rex'); }
}
function fib() {}
fib.memo = [0, 1];
fib.old = 1;
delete fib.old;
Dog.make();`).last();
  expect(chipsOf(last)).toEqual(['Dog.count=1']);
  expect(namesOf(last).sort()).toEqual(['Dog.#names', 'fib.memo']);
});

it("draws an inner class's variables, and says which class a method was called on", async () => {
  const run = await pythonSheets(`class Animal:
    made = []
    class Limits:
        most = 4
    @classmethod
    def make(cls):
        cls.made.append(1)
class Cow(Animal):
    pass
Cow.make()`);
  const making = run.all().find(({ line }) => line.includes('append'));
  expect(chipsOf(making)).toEqual(['Animal.Limits.most=4', 'cls=class Cow']);
  expect(namesOf(making)).toEqual(['Animal.made as cls.made']);
}, 60_000);

it("gives `self` its nearest parent's variable, and none of an unrelated class", async () => {
  const run = await pythonSheets(`class Animal:
    tricks = [1]
class Dog(Animal):
    tricks = [2]
class Pug(Dog):
    def sit(self):
        return 'pug'
class Shop:
    stock = [3]
    def open(self):
        return 'shop'
Pug().sit()
Shop().open()`);
  const aliasesAt = (code) =>
    namesOf(run.all().find(({ line }) => line.includes(code))).filter((names) =>
      / as /.test(names),
    );
  expect(aliasesAt("'pug'")).toEqual(['Dog.tricks as self.tricks']);
  expect(aliasesAt("'shop'")).toEqual(['Shop.stock as self.stock']);
}, 60_000);

it.each([
  ['a property', 'items', '@property\n    def items(self): return [7]'],
  ['a private variable of its own', '__items', '__items = [7]'],
])(
  "gives `self` no variable of its parent's that %s hides",
  async (_, name, hiding) => {
    const run = await pythonSheets(`class Base:
    ${name} = [1]
    def first(self): return self.${name}
class Sub(Base):
    ${hiding}
    def get(self):
        return self.${name}[0]
Sub().get()`);
    expect(namesOf(run.all().find(({ line }) => line.includes('[0]')))).toContain(`Base.${name}`);
  },
  60_000,
);

it("records a class's variables without running its metaclass's code", async () => {
  const run = await pythonSheets(`import unittest
class Meta(type):
    def __getattribute__(cls, name):
        print(name)
        return type.__getattribute__(cls, name)
class Base(metaclass=Meta): pass
class Odd(Base): pass
class Test(unittest.TestCase): pass
Base.n = 0
Odd.m = 1`);
  expect([run.recording.outcome.status, run.recording.output]).toEqual(['done', '']);
  expect([...chipsOf(run.last()), ...namesOf(run.last())]).toEqual(['Base.n=0', 'Odd.m=1']);
  expect(run.last().moment.changes.map(({ place }) => place.key)).toEqual(['m']);
}, 60_000);

it('sees a built-in change a static field', () => {
  const run = sheets(`class Config { static level = 1; static #own = 2; }
Object.assign(Config, { level: 5 });`);
  expect(chipsOf(run.last())).toEqual(['Config.level=5', 'Config.#own=2']);
});

it("does not give an inner class's instance the variables of a global class of its name", async () => {
  const run = await pythonSheets(`class Node:
    seen = [1]
class Tree:
    class Node:
        seen = [2]
        def show(self):
            return self.seen
Tree.Node().show()`);
  const showing = run.all().find(({ line }) => line.includes('return'));
  expect(namesOf(showing)).toEqual(['Node.seen', 'Tree.Node.seen', 'self']);
}, 60_000);
