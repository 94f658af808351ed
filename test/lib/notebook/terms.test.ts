import { expect, test } from 'vitest';
import { welcomeResults } from '../../../src/lib/notebook/welcome.ts';
import { lineSoFar } from '../trace/show-working.ts';
import { runLast } from './run-last.ts';

/** At each call, the cell and the line of the frame that waits for it. */
function waiting({ recording, files }) {
  return Array.from({ length: recording.callCount }, (_, id) => {
    const { startStep, level } = recording.call(id);
    const { file } = recording.workingAt(startStep, level - 1);
    const index = files.findIndex(({ name }) => name === file);
    return `${index + 1}: ${lineSoFar(recording, files[index].text, startStep, level - 1)}`;
  });
}

const PYTHON = 'def f(n):\n    return n and n + f(n - 1)\nf(3)';
const SCRIPT = 'const f = (n: number): number => n && n + f(n - 1);\nf(3);';

test.each([
  ['python', PYTHON, 'x = 2\nx * f(1)', '2 * «f(1)»'],
  ['python', PYTHON, 'x = 2; max(x,\n  f(1))', 'max(2, «f(1)»)'],
  ['python', PYTHON, '%time 2 * f(1)', '2 * «f(1)»'],
  ['python', PYTHON, 'x = %time 2 * f(1)', 'x = %time 2 * «f(1)»'],
  ['typescript', SCRIPT, 'const x = 2;\nx * f(1 as number);', '2 * «f(1 as number)»;'],
  ['typescript', SCRIPT, 'let x = 2; Math.max(x,\n  f(1))', 'Math.max(2, «f(1)»)'],
])('in %s, terms stand where the cells have them: %#', async (language, above, cell, line) => {
  const inner = `1: ${language === 'python' ? 'return 1 and' : '1 &&'} 1 + «f(0)»`;
  expect(waiting((await runLast(language, above, cell))[2])).toEqual([`2: ${line}`, inner]);
});

test('a last value is no assignment, and a trial call has its terms', async () => {
  const { recording } = (await runLast('python', '1 + 2'))[1];
  expect(recording.workingAt(0, -1)).toMatchObject({ role: 'other', terms: [{ value: 3 }] });
  const [first] = waiting((await runLast('python', 'def f(n):\n    return n'))[1]);
  expect(first).toBe('1: «f(4)»');
});

test('the welcome, which is recorded natively, marks a call in every waiting line', () => {
  const lines = waiting([...welcomeResults().values()][0]);
  expect(lines.length).toBeGreaterThan(2);
  expect(lines.filter((line) => !/«\w+\(\d+\)»/.test(line))).toEqual([]);
});
