import { describe, expect, test } from 'vitest';
import { lessonChecker } from '../../../src/lib/authoring/checker.ts';
import { giveRole, nameItems } from '../../../src/lib/authoring/edits.ts';
import { hiddenLines, withLinesHidden } from '../../../src/lib/authoring/hiding.ts';
import { withTest } from '../../../src/lib/authoring/more-tests.ts';
import { planNotebook, runCell } from '../../../src/lib/authoring/running.ts';
import { runCode } from '../../../src/lib/engines/node.ts';
import { changeCell } from '../../../src/lib/notebook/edits.ts';
import { notebookFromProgram } from '../../../src/lib/notebook/program-file.ts';
import { loadStarter } from '../../../src/lib/notebook/starters.ts';
import { problemsOf } from '../../../src/lib/problems/lesson.ts';
import { prepareLesson } from '../../../src/lib/problems/prepare.ts';
import { roleOf } from '../../../src/lib/problems/roles.ts';
import { problemText } from '../problems/lessons.ts';

const lesson = (solution, tests, language = 'python') =>
  notebookFromProgram(problemText(solution, tests, language), language, 'Lesson');

async function problemIn(notebook) {
  const prepared = await prepareLesson(notebook, 'abc', runCode);
  expect(prepared.faults).toEqual([]);
  return problemsOf(prepared.lesson)[0];
}

const DOUBLE = 'def double(n):\n    """Twice n."""\n    twice = 2 * n\n    return twice';

describe('hiding lines', () => {
  test('with no markers, all but the tested headings are hidden', () => {
    const python = lesson(`def helper():\n    return 1\n\n${DOUBLE}`, 'double(1)');
    expect(hiddenLines(python.cells[0], python)).toEqual([1, 2, 3, 6, 7]);
    const script = lesson(
      'function f(n) {\n  if (n) {\n    n++;\n  }\n  return n;\n}',
      'f(1)',
      'javascript',
    );
    expect(hiddenLines(script.cells[0], script)).toEqual([2, 3, 4, 5]);
  });

  test('markers go round the chosen lines, and join those beside them', () => {
    const notebook = lesson(DOUBLE, 'double(1)');
    const [cell] = notebook.cells;
    const head = 'def double(n):\n    """Twice n."""\n';
    const last = `${head}    twice = 2 * n\n    ### BEGIN SOLUTION\n    return twice\n    ### END SOLUTION`;
    expect(withLinesHidden(cell, notebook, [4, 4], true)).toBe(last);
    expect(withLinesHidden(cell, notebook, [3, 3], false)).toBe(last);
    expect(withLinesHidden({ ...cell, text: last }, notebook, [3, 3], true)).toBe(
      `${head}    ### BEGIN SOLUTION\n    twice = 2 * n\n    return twice\n    ### END SOLUTION`,
    );
    const [example] = giveRole({ ...cell, text: last }, undefined)(notebook).cells;
    expect([roleOf(example), example.text]).toEqual([undefined, DOUBLE]);
  });
});

describe('a test added by a click', () => {
  const add = (notebook, kind) => {
    const cell = notebook.cells[1];
    return changeCell(cell.id, { text: withTest(cell, notebook, kind).text })(notebook);
  };

  test.each([
    ['python', 'def f(n, s, xs):\n    return n + len(s) + sum(xs)'],
    ['javascript', 'function f(n, s, xs) {\n  return n + s.length + xs.length;\n}'],
  ])('is a new, sound test in %s', async (language, solution) => {
    const notebook = ['hidden', 'hidden', 'random', 'input'].reduce(
      add,
      lesson(solution, 'f(3, "ab", [1, 2])', language),
    );
    const { tests, hiddenCount } = await problemIn(notebook);
    expect(hiddenCount).toBe(12);
    expect(tests.map(({ input }) => input)).toEqual([undefined, '3\n']);
  });

  test('gives a whole program separate inputs', async () => {
    const start = lesson('print(int(input()) * 2)', '');
    const { tests, hidden } = await problemIn(['input', 'input', 'hidden'].reduce(add, start));
    expect([tests, hidden].map((some) => some.map(({ prints }) => prints))).toEqual([
      ['6', '8'],
      ['10'],
    ]);
  });
});

test('a new item never takes the name of one below it', async () => {
  const one = problemText('function f() { return 1; }', 'f()', 'javascript');
  const two = problemText('function g() { return 2; }', 'g()', 'javascript', 'name="f"');
  const notebook = notebookFromProgram(`${one}\n${two}`, 'javascript', '');
  const prepared = await prepareLesson(notebook, 'abc', runCode);
  const named = nameItems(notebook, prepared)(notebook);
  expect(named.cells.map(({ name }) => name)).toEqual(['f-2', undefined, 'f', undefined]);
  expect(nameItems(named, prepared)).toBeNull();
});

test.each([
  [
    'javascript',
    'function f(n) { return n; }',
    'const k = random.int(1, 1);\nexpect(f(k)).toBe(1);\nassert.equal(f(2), 3);\n// %%\nconst k = 5;\nconsole.log(f(k));',
  ],
  [
    'python',
    'def f(n): return n',
    'k = random.randint(1, 1)\nassert_equal(f(k), 1)\nassert f(2) == 3\n# %%\nprint(f(5))',
  ],
])('a %s test runs, and does not stop the example below', async (language, solution, rest) => {
  const results = [];
  for (const [id, plan] of planNotebook(lesson(solution, rest, language)))
    results.push((await runCell(plan, (run, limits) => runCode(run, { limits }))).get(id));
  expect(results[1].outcome.problem.position).toMatchObject({ file: 'Cell 2', line: 3 });
  expect(results[2].recording.output).toBe('5\n');
});

describe('the checker', () => {
  function watched() {
    const seen = { runs: 0, states: [] };
    const counting = (run, options) => {
      seen.runs++;
      return runCode(run, options);
    };
    return { seen, checker: lessonChecker(counting, (state) => seen.states.push(state)) };
  }

  test.each(['problem.js', 'problem.py'])('finds nothing wrong in %s', async (slug) => {
    const { seen, checker } = watched();
    const starter = await loadStarter(slug, 'typescript');
    await checker.check(starter);
    const { phase, prepared, searches } = seen.states.at(-1);
    expect([phase, prepared.faults, searches.size]).toEqual(['done', [], 1]);
    expect([...searches.values()][0].survivors.filter(({ caughtBy }) => caughtBy)).toEqual([]);

    const { runs } = seen;
    await checker.check({ ...starter, title: 'Another' });
    expect([seen.runs, seen.states.at(-1).prepared.lesson.title]).toEqual([runs, 'Another']);
  });

  test('shows nothing of a check that was overtaken or stopped', async () => {
    const { seen, checker } = watched();
    const starter = await loadStarter('problem.js', 'typescript');
    const checks = ['Old', 'New'].map((title) => checker.check({ ...starter, title }));
    await Promise.all(checks);
    const stopped = checker.check({ ...starter, title: 'Stopped' });
    checker.stop();
    await stopped;
    const titles = new Set(seen.states.flatMap(({ prepared }) => prepared?.lesson.title ?? []));
    expect([...titles]).toEqual(['New']);
    expect(seen.states.at(-1)).toMatchObject({ phase: 'stopped', isCurrent: false });
  });
});
