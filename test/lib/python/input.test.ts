import { expect, test } from 'vitest';
import { stepsOf, trace } from './run-python.ts';

const typed = ({ asides }) => asides.filter(({ kind }) => kind === 'typed').map(({ text }) => text);

// Each output is what CPython 3.14 prints on Linux, with the same text on standard input.
test.each([
  ['print(input("A? "), input())', 'é\n😀', 'A? é 😀\n'],
  ['print(repr(input()), int(input()))', 'a\r\n7\r\n', "'a\\r' 7\n"],
  ['print(repr(open(0).read()))', 'a\r\nb\r\n', "'a\\nb\\n'\n"],
  ['import sys\nprint(input(), sys.stdin.readline(), sys.stdin.read())', 'a\nb\nc', 'a b\n c\n'],
  ['import sys\nprint(sys.stdin.readlines(), list(sys.stdin))', 'a\n\n', "['a\\n', '\\n'] []\n"],
  ['import sys\nprint(sys.stdin.read(1), sys.stdin.read(2))', 'éb\nc', 'é b\n\n'],
  ['import sys\nprint(sys.stdin.buffer.read().split())', '1 2\n3', "[b'1', b'2', b'3']\n"],
  ['import os\nprint(os.read(0, os.fstat(0).st_size))', '1\n2\n', "b'1\\n2\\n'\n"],
  ['print(*open("/dev/stdin"), sep="")', '1\n2', '1\n2\n'],
  ['import fileinput\nprint([int(n) for n in fileinput.input()])', '1\n2\n', '[1, 2]\n'],
  ['from getpass import getpass\nprint(getpass())', 'secret\n', 'secret\n'],
  ['import io, sys\nsys.stdin = io.StringIO("own")\nprint(input())', 'typed\n', 'own\n'],
  ['try:\n    while True: print(input())\nexcept EOFError:\n    print("end")', 'a\n', 'a\nend\n'],
  ['print(len(input()))', `${'x'.repeat(300_000)}\n`, '300000\n'],
])('%j reads its input', async (program, text, output) => {
  const recording = await trace(program, { input: { text } });
  expect([recording.outcome, recording.output]).toEqual([{ status: 'done' }, output]);
  expect(text.startsWith(typed(recording).join(''))).toBe(true);
});

test('open input is waited for, past any except, and more of it continues the same trace', async () => {
  const program =
    'while True:\n    try:\n        print(2 * int(input("N? ")))\n    except BaseException:\n        pass';
  const first = await trace(program, { input: { text: '1\n', isOpen: true } });
  const second = await trace(program, { input: { text: '1\n4\n', isOpen: true } });
  expect(first.outcome).toMatchObject({ limit: 'input', problem: { position: { line: 3 } } });
  expect([first.output, second.output]).toEqual(['N? 2\nN? ', 'N? 2\nN? 8\nN? ']);
  expect(second.asides.map(({ text, at }) => [text, at])).toEqual([
    ['1\n', 3],
    ['4\n', 8],
  ]);
  // The last step of a waiting run is there only to show the question.
  const lines = (recording) => stepsOf(recording).map(({ position }) => position.line);
  expect(lines(second).slice(0, first.length - 1)).toEqual(lines(first).slice(0, -1));
});

test('a line is taken only when it is asked for, and reading everything waits for the end', async () => {
  const input = { text: 'a\nb\n', isOpen: true };
  expect(typed(await trace('input()', { input }))).toEqual(['a\n']);
  expect((await trace('import sys\nsys.stdin.read()', { input })).outcome.limit).toBe('input');
});

test.each([
  'import sys\nsys.stdout.reconfigure(encoding="utf-8")\nprint("é")',
  'import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")\nprint("é")',
  'import sys\nfor byte in "é\\n".encode(): sys.stdout.buffer.write(bytes([byte]))',
  'import os\nos.write(1, "é\\n".encode())',
  'import io, sys\nsys.stdout = io.StringIO()\nprint(1)\nsys.stdout = sys.__stdout__\nprint("é")',
])('%j reaches the output', async (program) => {
  expect((await trace(program)).output).toBe('é\n');
});
