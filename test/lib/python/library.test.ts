import { expect, test } from 'vitest';
import { lastOf, trace } from './run-python.ts';

const notesOf = ({ asides }) =>
  asides.filter(({ kind }) => kind === 'note').map(({ text }) => text);

// Each output is what CPython 3.14 prints.
test.each([
  ['import sys\nprint(sys.maxsize)', '9223372036854775807\n'],
  ['import gzip, io\nprint(gzip.open(io.BytesIO(gzip.compress(b"a"))).read())', "b'a'\n"],
  ['import timeit\ndef f(): pass\nprint(timeit.timeit(f, number=3) > 0)', 'True\n'],
  [
    'try: open("a")\nexcept OSError as error: print(error)',
    "[Errno 2] No such file or directory: 'a'\n",
  ],
  ['def f(a):\n    print(dir())\nf(1)', "['a']\n"],
  ['import logging\nlogging.basicConfig(format="%(lineno)d")\nlogging.error("")', '3\n'],
  ['def g():\n    try: yield\n    finally: print(2)\nx = g()\nnext(x)\nprint(1)', '1\n2\n'],
  ['class T:\n    def __del__(self): print(1)\na = {0: [T()]}\ndel a\nprint(2)', '1\n2\n'],
  [
    'import resource as r\nr.setrlimit(r.RLIMIT_STACK, [1 << 28, r.RLIM_INFINITY])\nprint(r.getrlimit(r.RLIMIT_STACK))',
    '(268435456, -1)\n',
  ],
  ['def f(): raise MemoryError\ntry: f()\nexcept MemoryError: print(1)', '1\n'],
  [
    'def g(): yield\nx = g()\nnext(x)\ntry: x.throw(MemoryError)\nexcept MemoryError: print(1)',
    '1\n',
  ],
  ['print(__builtins__.len("ab"))', '2\n'],
])('%j runs as in CPython', async (text, output) => {
  const recording = await trace(text);
  expect([recording.outcome, recording.output]).toEqual([{ status: 'done' }, output]);
});

test('what runs as Python exits is printed, and makes no steps', async () => {
  const recording = await trace(`
import atexit
class Guest:
    def __del__(self):
        print('left', [1])
guest = Guest()
atexit.register(print, 'bye')`);
  expect(lastOf(recording)).toMatchObject({ kind: 'end', output: 'bye\nleft [1]\n' });
  expect([recording.length, recording.callCount]).toEqual([5, 0]);
});

test('a limit that is met as Python exits is named rightly', async () => {
  const { outcome } = await trace('import atexit\n@atexit.register\ndef f():\n    while 1: pass');
  expect(outcome.problem.message).toContain('2,000,000 steps');
  expect(outcome.problem.explanation).toContain('`atexit`');
});

test.each([
  'try: [0] * 10 ** 9\nexcept MemoryError: print(1)',
  'import contextlib\nwith contextlib.suppress(MemoryError): [0] * 10 ** 9',
  'exec("try: bytearray(2 ** 31 - 1)\\nexcept MemoryError: pass")',
])('%j cannot catch the memory limit', async (text) => {
  expect((await trace(text)).outcome).toMatchObject({ status: 'limit', limit: 'memory' });
});

test('bytes that grow do not fill the memory with their earlier values', async () => {
  const recording = await trace("s = bytes(10 ** 6)\nfor i in range(400): s += b'a'");
  expect(recording.outcome).toEqual({ status: 'done' });
});

test('a thread that is started for its stack runs with no remark', async () => {
  const recording = await trace(`
import sys, threading
sys.setrecursionlimit(10 ** 6)
threading.stack_size(1 << 27)
def down(n):
    return n and 1 + down(n - 1)
threading.Thread(target=lambda: print(down(5000))).start()`);
  expect([recording.output, notesOf(recording)]).toEqual(['5000\n', []]);
});

test('other threads run one at a time, with one note that says so', async () => {
  const recording = await trace(`
from concurrent.futures import ThreadPoolExecutor
from threading import Thread
worker = Thread(target=print, args=('a',))
worker.start()
worker.join()
with ThreadPoolExecutor() as pool:
    print(list(pool.map(abs, [-1, -2])))`);
  expect(recording.output).toBe('a\n[1, 2]\n');
  expect(notesOf(recording)).toEqual([expect.stringContaining('Threads do not overlap')]);
});

test('clearing the terminal does nothing, with a note', async () => {
  const recording = await trace('import os\nos.system("cls||clear")\nprint(1)');
  expect([recording.output, notesOf(recording).length]).toEqual(['1\n', 1]);
});

test('asyncio runs in the order of its timers, and a waiting task is off the stack', async () => {
  const recording = await trace(`
import asyncio
async def count(name, delay):
    for i in range(2):
        await asyncio.sleep(delay)
        yield f'{name}{i}'
    return
async def work(name, delay):
    async with asyncio.timeout(60):
        async for text in count(name, delay):
            print(text)
    return [text async for text in count(name, 0)]
async def main():
    print(await asyncio.gather(work('a', 0.3), work('b', 0.2)))
asyncio.run(main())`);
  expect(recording.output).toBe("b0\na0\nb1\na1\n[['a0', 'a1'], ['b0', 'b1']]\n");
  const calls = Array.from({ length: recording.callCount }, (_, id) => recording.call(id));
  expect(new Set(calls.map(({ name, level }) => `${name} ${level}`))).toEqual(
    new Set(['main 0', 'work 0', 'count 1']),
  );
  expect(lastOf(recording).depth).toBe(0);
});

test.each([
  ['import numpy as np', /`numpy`.*Use lists/],
  ['from matplotlib import pyplot', /`matplotlib`.*`turtle`/],
  ['import tkinter', /`tkinter` needs a window/],
  ['import helpers', /`helpers`.*put its file beside/],
  ['from . import helpers', /Remove the dot/],
  ['open("marks.txt", "w")', /`marks.txt`.*`io.StringIO`/],
  ['import subprocess\nsubprocess.run(["true"])', /cannot start processes/],
  ['import queue\nqueue.Queue().get()', /would wait for ever/],
  ['import asyncio\nasyncio.run(asyncio.Event().wait())', /Every task is waiting/],
  ['import resource\nresource.getrusage(0)', /no `resource.getrusage`/],
  ['from resource import getrusage', /no `resource.getrusage`/],
  ['import random\nrandom.choice(range(10 ** 10))', /32-bit.*`random.randrange/],
  ['[0] * 10 ** 10', /32-bit/],
  ['raw_input()', /Python 2.*`input`/],
])('%j is refused by name, with what to do', async (text, words) => {
  expect((await trace(text)).outcome.problem.explanation).toMatch(words);
});

test('notes that there are no files for a program that opens one, and not for doctest', async () => {
  const opens = await trace('try: open("a")\nexcept OSError: pass');
  expect(notesOf(opens)).toEqual([expect.stringContaining('has no files')]);
  const tested = await trace('"""\n>>> 1\n1\n"""\nimport doctest\nprint(doctest.testmod())');
  expect([tested.output, notesOf(tested)]).toEqual(['TestResults(failed=0, attempted=1)\n', []]);
});
