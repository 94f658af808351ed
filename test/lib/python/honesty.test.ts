import fc from 'fast-check';
import { expect, test } from 'vitest';
import tour from './language-tour.py?raw';
import { lastOf, shown, stepsOf, trace } from './run-python.ts';

/** Code given to `exec` is not rewritten, so this is Python as it runs without us. */
async function plainOutput(text) {
  const recording = await trace(`exec(${JSON.stringify(text)}, KEPT := {'__name__': '__main__'})`);
  expect(recording.outcome).toEqual({ status: 'done' });
  expect(recording.callCount).toBe(0);
  return recording.output;
}

test('tracing changes nothing that a tour of the language prints', async () => {
  const recording = await trace(tour);
  expect(recording.outcome).toEqual({ status: 'done' });
  expect(recording.at(recording.length - 1).depth).toBe(0);
  expect(recording.output).toBe(await plainOutput(tour));
});

const SET_UP = `
import bisect, functools, heapq, operator, queue, random
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass
@dataclass
class Box:
    size: int
    items: list
@dataclass(frozen=True)
class Key:
    n: int
a, h, d, s = [3, 1, 2], [1, 1, 2, 2, 3, 3], {1: 2, 'k': []}, {1, 2}
q, ring, box = deque([1]), deque([1, 2], 3), Box(1, [])
g, o, c, e = [a, [0, 0]], OrderedDict({0: 1, 1: 2}), Counter(), defaultdict(list)
class Pile(list): pass
class Recent(OrderedDict):
    def __setitem__(self, key, item):
        super().__setitem__(key, 2 * item)
        self.move_to_end(key, last=item > 0)
        if len(self) > 3: del self[next(iter(self))]
kept = Recent()
KEY, pile, raw, line, ranked = Key(9), Pile([1]), bytearray(3), queue.Queue(), queue.PriorityQueue()`;

// I and J stand for small numbers, negative ones too.
const CHANGES =
  `a.append(I); a.pop(); a.pop(I); a.insert(I, J); a.remove(I); a.extend([I, J]); a.sort(); a.reverse()
a[I] = J; a[I] += J; del a[I]; a[I:J] = [I]; del a[I:]; a += [I]; a *= 1 + I % 2; a.clear(); a = a[:3] + [J]
a[0], a[I] = a[I], a[0]; g[I][J] = 7; g[1] += [I]; g[0] = a; list.append(a, I); operator.setitem(a, I, J)
random.shuffle(a); bisect.insort(a, I); a.sort(key=lambda n: -n); list(map(a.append, [I, J])); exec('a.append(I)')
functools.partial(a.insert, 0)(I); a.extend(1 // n for n in (1, I)); heapq.heapify(h); heapq.heapreplace(h, I)
heapq.heappush(h, I); heapq.heappush(h, J); heapq.heappop(h); heapq.heappop(h); a.__setitem__(I, J)
d[I] = J; d[I, J] = a; d[I + 0.0] = 'f'; d[Key(I)] = J; del d[I]; d.pop(I, None); d.popitem(); d.setdefault(I, [J])
d.update({I: J}); d |= {J: I}; d['k'].append(I); d[I] += 1; d.clear(); d.pop(Key(I))
s.add(I); s.discard(I); s.remove(J); s.pop(); s |= {I, J}; s -= {I}; s.update(a); s ^= {J}
q.append(I); q.appendleft(I); q.pop(); q.popleft(); q.rotate(I); q.extendleft([I, J]); q[I] = J; q.insert(I, J)
ring.append(I); ring.appendleft(J); ring.pop(); box.size += I; box.items += [I]; box.items = a; setattr(box, 'size', J)
o[I] = J; o.move_to_end(I); o.popitem(last=False); c[I] += 1; c.update([I, J]); del c[I]; e[I].append(J); e[J]
d.update([(I, J), (J, 1), (I, 2)]); d.update(zip(a, h)); d.update(k=[I]); d.update({Key(I): J}); d.update(d); d |= [(I, a)]
d.update((n, 1 // n) for n in (J, I)); d.update(['xy'], z=I); d[frozenset([I])] = J; d[KEY] = I; d.pop(KEY)
s.update([I], (J,)); s.difference_update([I]); s &= {0, 1, I}; s -= s; s.symmetric_difference_update([I, I]); s.update(map(abs, a))
c += Counter([I]); c -= Counter([J]); c.subtract([I]); c |= Counter({I: J}); c &= Counter(a); c.update({I: J}); c.update(n for n in a)
o.update({J: I}); o |= {I: 0}; o.move_to_end(I, last=False); o.pop(I); o.setdefault(I, J); e.update({I: [J]}); e |= {J: []}
a[I:I + 2] = [J, 5]; a[::2] = [J] * len(a[::2]); q += [I]; q.extend([I, J]); q.rotate(); ring.extend([I, J]); ring.rotate(I)
heapq.heappushpop(h, I); pile.append(I); pile.pop(); pile[I] = J; pile += [I]; raw.append(I); raw[I] = J; raw.extend([1]); raw.pop(I)
o.move_to_end(J, False); o[J] = I; dict.update(d, {I: J}); d.__setitem__(I, J); d.__delitem__(I); e.__getitem__(I); list.__iadd__(a, [I])
kept[I] = J; kept[J] = I; kept[I]; del kept[I]; kept.pop(I); kept.setdefault(I, J); kept.update({I: J}); kept.popitem(); d.__init__(k=[I])
line.put(I); line.put(J); line.get_nowait(); ranked.put(I); ranked.put(J); ranked.get_nowait()`.split(
    /; |\n/,
  );

const PRINTED = [
  'a',
  'h',
  'd',
  'box',
  'g',
  'list(q)',
  'list(ring)',
  'dict(o)',
  'dict(c)',
  'dict(e)',
  'dict(kept)',
  'sorted(s)',
  'pile',
  'list(raw)',
  'list(line.queue)',
  'ranked.queue',
];
const PRINT = `print(${PRINTED.join(', ')}, sep=';')`;

/** What `PRINT` would print, going by the trace alone. */
function printedFrom(snapshot) {
  const all = shown(snapshot, snapshot.globals, 100_000);
  const inside = (name, empty) => /^\w+\((.*)\)$/.exec(all[name])[1] || empty;
  const members = (all.s.match(/-?\d+/g) ?? []).map(Number).sort((x, y) => x - y);
  const tables = ['o', 'c', 'e', 'kept'].map((name) => inside(name, '{}'));
  const plain = [all.a, all.h, all.d, all.box, all.g, inside('q', '[]'), inside('ring', '[]')];
  const rows = ['pile', 'raw', 'line', 'ranked'].map((name) => /\[.*\]/.exec(all[name]) ?? '[]');
  return [...plain, ...tables, `[${members.join(', ')}]`, ...rows].join(';');
}

test('on generated programs, each step shows what the plain program prints there', async () => {
  const number = fc.integer({ min: -2, max: 3 });
  const change = fc
    .tuple(fc.constantFrom(...CHANGES), number, number)
    .map(([text, i, j]) => text.replace(/\bI\b/g, `(${i})`).replace(/\bJ\b/g, `(${j})`));

  for (const changes of fc.sample(fc.array(change, { minLength: 120, maxLength: 120 }), {
    seed: 7,
    numRuns: 10,
  })) {
    const body = changes.map((line) => `try: ${line}\nexcept Exception: pass\n${PRINT}`);
    const text = [SET_UP, ...body].join('\n');
    const lines = text.split('\n');
    const recording = await trace(text);
    const printed = await plainOutput(text);
    expect(recording.output).toBe(printed);

    const moments = stepsOf(recording).filter(
      ({ kind, position }) => kind === 'statement' && lines[position.line - 1] === PRINT,
    );
    const labelled = (states) => states.map((state, i) => `${changes[i]} -> ${state}`);
    // Read from the end, as a reader stepping back would.
    const traced = moments.toReversed().map(printedFrom).toReversed();
    expect(labelled(traced)).toEqual(labelled(printed.trimEnd().split('\n')));
  }
});

test('a long list is shown right after changes near either end', async () => {
  const places = [0, 1, 2, 31, 32, 150, -1, -2, -299, 400, -400];
  const changes = places.flatMap((at) => [
    `a.insert(${at}, 'new')`,
    `a.pop(${at % 300})`,
    `bisect.insort(b, ${at})`,
    `bisect.insort_left(b, ${at}.0, key=float)`,
    `del b[${at % 300}]`,
    `a = a + [[${at}], 2 ** 40]`,
  ]);
  const print = "print(a, b, sep=';')";
  const lines = [
    'import bisect',
    'a, b = [n // 2 for n in range(300)], list(range(300))',
    ...changes.flatMap((line) => [line, print]),
  ];
  const traced = stepsOf(await trace(lines.join('\n')))
    .filter(({ kind, position }) => kind === 'statement' && lines[position.line - 1] === print)
    .map((step) => shown(step, step.globals, 100_000))
    .map(({ a, b }) => `${a};${b}\n`);
  expect(traced.join('')).toBe(await plainOutput(lines.join('\n')));
});

const TEXT_CHANGES =
  `s += W; s = s + W; s = W + s; s = s + W + W; s = f'{s}{W}'; s = f'{W}-{s}'; s = W + s + W; s += s[:N]; s = s[N:]; s = s[:-N]
s = s[N:-N]; s = s[N:] + W; s = s[:N] + W + s[N:]; s = s[::-1]; s = t; t = s; t = s + W; t += W; s += ''; s += Odd(); s = s + W + Odd()
box.text += W; box.text = s; box.text = box.text + W; row[0] += W; row[0] = t; s = row[0]; s = s.upper(); s = 'ab' * 120`.split(
    /; |\n/,
  );

test('a long string is shown whole and right, however it was made from others', async () => {
  const change = fc
    .tuple(
      fc.constantFrom(...TEXT_CHANGES),
      fc.constantFrom('a', 'ab', 'é', '😀', '迷,1'),
      fc.integer({ min: 1, max: 9 }),
    )
    .map(([text, word, n]) => text.replace(/\bW\b/g, `"${word}"`).replace(/\bN\b/g, `${n}`));
  const print = "print(s, t, box.text, row[0], sep=';')";
  const runs = fc.sample(fc.array(change, { minLength: 150, maxLength: 150 }), {
    seed: 3,
    numRuns: 6,
  });
  for (const changes of runs) {
    const lines = [
      'class Odd:',
      '    def __radd__(self, text): return "?" + text[1:] + "!"',
      'def main():',
      '    s = t = "😀".join(map(str, range(99))); box, row = Odd(), [s]; box.text = s',
      ...changes.flatMap((line) => [`    ${line}`, `    ${print}`]),
      'main()',
    ];
    const recording = await trace(lines.join('\n'));
    const traced = stepsOf(recording)
      .filter(
        ({ kind, position }) => kind === 'statement' && lines[position.line - 1].endsWith(print),
      )
      .map((step) => {
        const [s, t, box, row] = step.frame(0).variables.map(({ value }) => value);
        return `${[s, t, step.object(box).get('text'), step.object(row).get(0)].join(';')}\n`;
      });
    expect(traced.join('')).toBe(await plainOutput(lines.join('\n')));
  }
});

test.each([
  "s += f'line {i}\\n'",
  "s = f'line {i}\\n' + s",
  "row[i % 2] += f'line {i}\\n'",
  "shout = s + '!'; s += f'line {i}\\n'",
])('%j takes memory for what it added', async (change) => {
  const recording = await trace(`s, row = '', ['a', 'b']\nfor i in range(5000):\n    ${change}`);
  expect(recording.outcome).toEqual({ status: 'done' });
  // Whole copies would take over 100 MB.
  expect(recording.byteLength).toBeLessThan(3e6);
});

test('large integers keep their value and sign, and huge ones give their size', async () => {
  const last = lastOf(await trace('a, b, c = 7 ** 900, -(7 ** 900), 1 << 20000'));
  expect(last.globals.slice(0, 2).map(({ value }) => value)).toEqual([7n ** 900n, -(7n ** 900n)]);
  expect(shown(last).c).toBe('<int of 20001 bits>');
});
