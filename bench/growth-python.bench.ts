import { runPython } from '../src/lib/python/node.ts';
import type { Recording } from '../src/lib/trace/timeline.ts';
import { figure, mediansInTurn, type Row } from './harness.ts';

const SIZES = [5_000, 50_000];
/** Ten times the work takes ten times as long if a step costs what it changed, and else a hundred. */
const MOST_GROWTH = 20;

/** What is changed, the lines that set it up, and the line that is run for each `i`. */
const CASES: readonly (readonly [what: string, start: string, change: string])[] = [
  ['s += line', "s = ''", "s += f'line {i}\\n'"],
  ['self.text += line', "o = SimpleNamespace(text='')", "o.text += f'line {i}\\n'"],
  ['rows[k] += line', "rows = ['a', 'b', 'c']", "rows[i % 3] += f'line {i}\\n'"],
  ['s = line + s', "s = ''", "s = f'line {i}\\n' + s"],
  ['a, b = b, a + b', 'a, b = 0, 1', 'a, b = b, a + b'],
  ['list += [i]', 'a = []', 'a += [i]'],
  ['bisect.insort at the end', 'a = []', 'insort(a, i)'],
  ['list.insert near each end', 'a = []', 'a.insert(-1, i); a.insert(1, i)'],
  ['bytes +=', "s = b''", "s += b'line 1234'"],
  ['dict.update', 'd = {}', 'd.update({i: i})'],
  ['dict \\|=', 'd = {}', 'd |= {i: i}'],
  ['set.update and \\|=', 's = set()', 's.update([i]); s |= {-i}'],
  ['Counter.update and +=', 'c = Counter()', 'c.update([i, i // 2]); c[i] += 1'],
  ['OrderedDict and move_to_end', 'o = OrderedDict()', 'o[i] = i; o.move_to_end(i // 2)'],
  ['move_to_end(last=False)', 'o = OrderedDict()', 'o[i] = i; o.move_to_end(i, last=False)'],
  ['defaultdict', 'd = defaultdict(list)', 'd[i // 2].append(i)'],
  ['Queue.put and get', 'q = Queue()', 'q.put(i); q.put(i); q.get()'],
];

const IMPORTS = [
  'from bisect import insort',
  'from collections import Counter, OrderedDict, defaultdict',
  'from queue import Queue',
  'from types import SimpleNamespace',
].join('\n');

async function finished(text: string): Promise<Recording> {
  const files = [{ name: 'main.py', text }];
  const recording = await runPython({ language: 'python', files, entry: { file: 'main.py' } });
  if (recording.outcome?.status !== 'done') throw new Error(JSON.stringify(recording.outcome));
  return recording;
}

async function row([what, start, change]: (typeof CASES)[number]): Promise<Row> {
  const body = (size: number): string =>
    `${IMPORTS}\ndef main():\n    ${start}\n    for i in range(${size}):\n        ${change}\nmain()`;
  const traced = SIZES.map(body);
  // Code given to `exec` is not rewritten.
  const plain = traced.map((text) => `exec(${JSON.stringify(text)}, {})`);
  const jobs = [...traced, ...plain].map((text) => () => finished(text));
  const [small, large, plainSmall, plainLarge] = await mediansInTurn(jobs, 3);
  const { byteLength } = await finished(traced[1]);
  // Where Python's own time grows faster than the work, that much is not the recorder's.
  const growth = (large - plainLarge) / (small - plainSmall);
  return {
    what: `Python: ${what}, ${SIZES.map(figure).join(' and ')} times`,
    ours: `${figure(small)} and ${figure(large)} ms, ${figure(byteLength / 1e6)} MB`,
    baseline: `${figure(plainSmall)} and ${figure(plainLarge)} ms, not recorded`,
    ratio: `recording costs ${figure(growth)} times as much`,
    target: { text: `at most ${MOST_GROWTH} times`, met: growth <= MOST_GROWTH },
  };
}

export default async function growthPython(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const each of CASES) rows.push(await row(each));
  return rows;
}
