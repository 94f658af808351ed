import { expect, test } from 'vitest';
import { runCode } from '../../../src/lib/engines/node.ts';
import { PYTHON_LIBRARY } from '../../../src/lib/notebook/jupyter/python-library.ts';
import { runnable } from '../../../src/lib/notebook/jupyter/runnable.ts';
import { returnedBy } from '../../../src/lib/notebook/returned.ts';
import { runLast } from './run-last.ts';

test.each([
  ['%time print(1)', '1\n', '%time'],
  ['x = %time 1 + 1\nprint(x)', '2\n', '%time'],
  ['%timeit -n 5 -r2 print(1)', '1\n', '%timeit'],
  ['%%timeit -n 1 x = 3\nprint(x)', '3\n', '%%timeit'],
  ['%%capture out\nprint(1)', '1\n', '%%capture'],
  ["!echo it's\nprint(1)", '1\n', '!echo'],
  ['pip install rich\nprint(1)', '1\n', 'pip'],
  ['if True:\n    !ls\nprint(1)', '1\n', '!ls'],
  ['str.join??\nprint(1)', '1\n', 'str.join??'],
  ['import math, numpy as np\nprint(math.e > 2)', 'True\n', 'numpy'],
  ['from scipy import (a,\n  b)\nprint(1)', '1\n', 'scipy'],
])('the rest of %j runs', async (text, output, name) => {
  const { recording, files } = (await runLast('python', text))[1];
  expect(recording.output).toBe(output);
  expect(recording.asides).toMatchObject([
    { kind: 'note', text: expect.stringContaining(`\`${name}\``) },
  ]);
  expect(files[0].text).toBe(text);
  expect(recording.positionAt(recording.length - 1).line).toBe(text.split('\n').length);
});

test.each([
  'x = (7\n%y\n!= 1)',
  'x = 7 \\\n%y',
  's = """\n%time\nimport numpy\nwhy?\n"""',
  '# why?\nx = "(" # (\ny = x %z',
  'try:\n    import numpy\nexcept ImportError:\n    pass',
  'import turtle, os.path\nfrom stackbook.hanoi import *\nfrom __future__ import annotations',
])('%j is plain Python', (code) => {
  expect(runnable(code, 'python')).toEqual({ code, skipped: [] });
});

test('a cell in another language, or a late `__future__`, does not stop those below', async () => {
  const cells = ['x = 1', '%%bash\nls -l |', 'from __future__ import division\nprint(x)'];
  expect((await runLast('python', ...cells))[3].recording.output).toBe('1\n');
});

test.each([
  ['python', 'import numpy as np', 'print(1)\nnp.zeros(3)', '`np` needs `numpy`'],
  [
    'typescript',
    'import {\n  sum } from "npm:lodash";',
    'console.log(1)\nsum([])',
    '`sum` needs `npm:lodash`',
  ],
  ['javascript', 'const { a } = require("d3")', 'console.log(1)\na()', '`a` needs `d3`'],
])('%s: a package is named again where it is needed', async (language, first, second, words) => {
  const { outcome, recording } = (await runLast(language, first, second))[2];
  expect(recording.output).toBe('1\n');
  expect(outcome.problem).toMatchObject({ position: { file: 'Cell 2', line: 2 } });
  expect(outcome.problem.explanation).toContain(words);
});

test('the list of Python’s own modules is the engine’s', async () => {
  const text = 'import sys\nprint(*(n for n in sys.stdlib_module_names if n[0] != "_"), end="")';
  const run = { language: 'python', files: [{ name: 'a.py', text }], entry: { file: 'a.py' } };
  expect(new Set((await runCode(run)).output.split(' '))).toEqual(PYTHON_LIBRARY);
});

test.each([
  ['python', 'a = [2, 1]\nsorted(a)  # in order', '[1, 2]'],
  ['python', 'a = 1\na, "b"', "(1, 'b')"],
  ['python', 'a = [2, 1]\na.sort()', null],
  ['python', 'a = 1\na;', null],
  ['python', 'for a in [1]:\n    a', null],
  ['javascript', 'const a = [2, 1];\na.map((n) => n * 2);', '[4, 2]'],
  ['typescript', 'let a: number = 1;\na = 2', null],
])(
  '%s: %j shows %s, in the same steps and with no more variables',
  async (language, text, value) => {
    const result = (await runLast(language, text))[1];
    expect(returnedBy(result)).toBe(value);
    const plain = await runCode({ language, files: [{ name: 'a', text }], entry: { file: 'a' } });
    const { recording } = result;
    expect(recording.length).toBe(plain.length);
    const names = (each) => each.at(each.length - 1).globals.map(({ name }) => name);
    expect(names(recording)).toEqual(names(plain));
  },
);
