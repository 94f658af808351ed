import { expect, test } from 'vitest';
import { trace } from './run-python.ts';

const START = `import sys, time
from concurrent.futures import ThreadPoolExecutor as Pool
from threading import Event, Thread, Timer
def nap(name):
    time.sleep(0.1)
    print(name)
`;

// Each output is what CPython 3.14 prints.
test.each([
  ["Timer(0.1, lambda: print('t')).start(); print('m')", 'm t'],
  ["Timer(0.2, print, 'b').start(); Timer(0.05, print, 'a').start(); nap('m')", 'a m b'],
  ["t = Timer(0.1, print, 't'); t.start(); print(t.is_alive()); t.cancel()", 'True'],
  ["t = Timer(0.1, print, 't'); t.start(); print('a'); t.join(); print('b')", 'a t b'],
  ["t = Timer(5, print, 't'); t.daemon = True; t.start(); print('m')", 'm'],
  ['e = Event(); Timer(0.2, e.set).start(); print(e.wait(0.1), e.wait())', 'False True'],
  ["Timer(0.1, nap, 't').start(); print('m'); sys.exit()", 'm t'],
  ["t = Thread(target=nap, args='a'); t.start(); t.join(); print('m')", 'a m'],
  ["def main():\n    Thread(target=nap, args='a').start()\nmain()", 'a'],
  ["with Pool() as p: print(p.submit(nap, 'a').result())", 'a None'],
  ["with Pool(1) as p: p.map(nap, 'ab')\nprint('m')", 'a b m'],
])('%j prints in the real order', async (text, words) => {
  const { outcome, output } = await trace(START + text);
  expect([outcome, output.trim().replaceAll('\n', ' ')]).toEqual([{ status: 'done' }, words]);
});

test.each([
  "Thread(target=nap, args='a').start(); print('m')",
  "for name in 'ab': Thread(target=nap, args=name).start()",
  "def main():\n    t = Thread(target=nap, args='a'); t.start(); print('m'); t.join()\nmain()",
  "t = Thread(target=nap, args='a'); t.start(); t.join(0.01)",
  "Thread(target=nap, args='a', daemon=True).start()",
  "def tick():\n    while True: nap('a')\nThread(target=tick).start()",
  "try:\n    with Pool(2) as p: p.map(nap, 'ab')\nexcept BaseException: pass",
])('%j is refused at the sleep, since its order would be wrong', async (text) => {
  const { problem } = (await trace(START + text)).outcome;
  expect(problem.explanation).toMatch(/This thread sleeps.*`asyncio`/);
  expect(problem.position.line).toBe(5);
});
