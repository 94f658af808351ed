import { describe, expect, test } from 'vitest';
import { runCode } from '../../../src/lib/engines/node.ts';
import { anotherSeed } from '../../../src/lib/exercises/another-seed.ts';
import { notebookFromProgram } from '../../../src/lib/notebook/program-file.ts';
import { forStudents, revealedProblems } from '../../../src/lib/problems/copies.ts';
import { itemsOf } from '../../../src/lib/problems/lesson.ts';
import { newQuestion } from '../../../src/lib/problems/new-question.ts';
import { prepareLesson } from '../../../src/lib/problems/prepare.ts';
import { problemText, variantOf } from './lessons.ts';

const SUMS = {
  python:
    'def sumTo(n):\n\t# Adds them up.\n\tif n == 0:\n\t\treturn 0\n\ttotal = n + sumTo(n - 1)\n\tprint(total)\n\treturn total',
  javascript:
    'function sumTo(n) {\n    if (n === 0) {\n        return 0;\n    }\n    const total = n + sumTo(n - 1);\n    console.log(total);\n    return total;\n}',
};

async function withQuestion(source, language, name, asks) {
  const notebook = notebookFromProgram(source, language, 'Lesson');
  const cells = [...notebook.cells, newQuestion(notebook, notebook.cells[0], name, asks)];
  return prepareLesson({ ...notebook, cells }, 'abc', runCode);
}

const triangle = (n) => (n * (n + 1)) / 2;
const upTo = (n) => Array.from({ length: n }, (_, at) => at + 1);

describe.each(['python', 'javascript'])('from a function in %s', (language) => {
  async function variants(asks) {
    const { lesson, faults } = await withQuestion(
      problemText(SUMS[language], 'sumTo(3)', language),
      language,
      'sumTo',
      asks,
    );
    expect(faults).toEqual([]);
    expect(revealedProblems(lesson).map(({ problem }) => problem.name)).toEqual(['sumTo']);
    return ['a', 'b', 'c', 'd'].map((seed) => variantOf(forStudents(lesson), { seed }));
  }
  const scoreOf = async (variant, answer) => (await variant.check(answer, runCode)).score;
  const numbersIn = ({ prompt }) => prompt.match(/\d+/g).map(Number);

  test('the result', async () => {
    const all = await variants('result');
    expect(new Set(all.map(({ prompt }) => prompt)).size).toBeGreaterThan(1);
    for (const variant of all) {
      const [n] = numbersIn(variant);
      expect(variant.prompt).toBe(`What does \`sumTo(${n})\` return?`);
      expect(await scoreOf(variant, ` ${triangle(n)}`)).toBe(1);
      expect(await variant.check('0', runCode)).toMatchObject({
        score: 0,
        misconception: 'returns-to-the-top',
      });
    }
  });

  test('the output', async () => {
    for (const variant of await variants('output')) {
      const lines = upTo(numbersIn(variant)[0]).map(triangle);
      expect(await scoreOf(variant, `${lines.join(' \n')}\n`)).toBe(1);
      expect((await variant.check(lines.reverse().join('\n'), runCode)).misconception).toBe(
        'after-call-runs-first',
      );
    }
  });

  test('a frame', async () => {
    for (const variant of await variants('frame')) {
      const [n, , number] = numbersIn(variant);
      expect(await scoreOf(variant, `${n - number + 1}`)).toBe(1);
      expect((await variant.check(`${n}`, runCode)).misconception).toBe('shared-variables');
    }
  });

  test('the call stack', async () => {
    for (const variant of await variants('stack')) {
      const sizes = [0, ...upTo(numbersIn(variant)[0])];
      const actions = [
        ...sizes.toReversed().map((n) => ['push', `${n}`]),
        ...sizes.map((n) => ['pop', `${triangle(n)}`]),
      ];
      expect(await scoreOf(variant, actions)).toBe(1);
      expect(await scoreOf(variant, actions.with(-1, ['pop', '0']))).toBeLessThan(1);
      expect(variant.describe(actions).text).toContain('Call sumTo(n=0)');
    }
  });

  test('the order of the lines', async () => {
    const [variant] = await variants('order');
    const { answer } = await variant.solve(runCode);
    expect(variant.prompt).toContain(
      '`sumTo(3)` must return `6` and print 3 lines: `1`, then `3`, then `6`.',
    );
    expect(variant.task.lines.join()).not.toContain('Adds');
    expect(variant.task.lines.length).toBeGreaterThan(answer.length);
    expect(await scoreOf(variant, answer)).toBe(1);
    expect(await scoreOf(variant, answer.toReversed())).toBe(0);
  });

  test('a planted bug', async () => {
    const all = await variants('mend');
    expect(new Set(all.map(({ starter }) => starter)).size).toBeGreaterThan(1);
    expect(await scoreOf(all[0], all[0].starter)).toBe(0);
    expect(await scoreOf(all[0], SUMS[language])).toBe(1);
  });
});

test('an example that nothing calls gets guessed inputs, and text and lists are typed as in code', async () => {
  const source = 'function split(text) { return text ? [text[0], ...split(text.slice(1))] : []; }';
  const { lesson, faults } = await withQuestion(source, 'javascript', 'split', 'result');
  expect(faults).toEqual([]);
  expect(itemsOf(lesson)[0].inputs.length).toBeGreaterThan(10);
  const variant = variantOf(lesson);
  const [, word] = /"(\w+)"/.exec(variant.prompt);
  expect((await variant.check(`[‘${[...word].join("','")}’ ]`, runCode)).score).toBe(1);
  expect((await variant.check(word, runCode)).score).toBe(0);
});

test('a question that no call suits says what a call must do', async () => {
  const { faults } = await withQuestion(
    'const f = (n) => n + 1;\nf(2);',
    'javascript',
    'f',
    'output',
  );
  expect(faults[0].message).toContain('A call must print from 1 to 15 lines');
});

test('a spare question is never about the student’s own call', async () => {
  const source = `${SUMS.javascript}\n// %% role="question" asks="frame"\nsumTo(5); sumTo(6);`;
  const { lesson } = await prepareLesson(
    notebookFromProgram(source, 'javascript', ''),
    'a',
    runCode,
  );
  const ofSeed = (seed) => variantOf(lesson, { seed });
  const callIn = (seed) => /sumTo\(\d\)/.exec(ofSeed(seed).prompt)[0];
  for (let count = 0; count < 30; count++)
    expect(callIn(anotherSeed(ofSeed, 'own'))).not.toBe(callIn('own'));
});
