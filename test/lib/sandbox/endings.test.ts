import { describe, expect, test } from 'vitest';
import { runCode } from '../../../src/lib/engines/node.ts';
import { expectAsInNode } from './real-node.ts';
import { run } from './run.ts';

const resultOf = (recording) => recording.at(recording.length - 1).result;

describe('a run that calls a function', () => {
  test.each([
    'function f() { return 7; }\nsetInterval(() => {}, 1000);',
    'function f() { setInterval(Math.random, 1); return 7; }',
    'function f() { setTimeout(() => { throw 1; }); process.exitCode = 1; return 7; }',
    'setInterval(() => {}, 9);\nawait new Promise((go) => setTimeout(go, 20));\nconst f = () => 7;',
  ])('ends with its result: %s', async (text) => {
    const recording = await run(text, { name: 'f' });
    expect(recording.outcome).toEqual({ status: 'done' });
    expect(resultOf(recording)).toBe(7);
  });

  test('waits for a promise that it gives, and no longer', async () => {
    const waits = 'setInterval(() => {}, 9); await new Promise((go) => setTimeout(go, 50));';
    const kept = await run(`async function f() { ${waits} console.log('late'); }`, { name: 'f' });
    expect([kept.outcome.status, kept.output]).toEqual(['done', 'late\n']);
    const broken = await run(`async function f() { ${waits} throw Error('no'); }`, { name: 'f' });
    expect(broken.outcome.problem.message).toBe('Error: no');
  });
});

describe('an exit code', () => {
  test.each([
    ['process.exit(1); console.log(2)', 'error'],
    ['try { process.exit(3); } catch { console.log(2); }', 'error'],
    ['process.exitCode = 2; setTimeout(console.log, 5, 2)', 'error'],
    ['process.exitCode = 2; process.exit()', 'error'],
    ["process.on('exit', () => { process.exitCode = 1; })", 'error'],
    ["process.on('exit', () => { process.exitCode = 0; }); process.exit(1)", 'done'],
    ['process.exitCode = 2; process.exit(0)', 'done'],
    ["process.exit('0')", 'done'],
  ])('counts as in Node: %s', (text, status) =>
    expectAsInNode(`console.log(1); ${text}`, {}, status),
  );

  test('is explained at the line that exited', async () => {
    const { outcome } = await run('function quit() {\n  process.exit(4);\n}\nquit();');
    expect(outcome.problem).toMatchObject({
      position: { line: 2 },
      explanation: expect.stringContaining('with the code 4'),
    });
  });
});

describe('a limit', () => {
  const limits = { steps: 3_000 };
  const problemOf = async (language, text, input) => {
    const file = language === 'python' ? 'main.py' : 'main.js';
    const program = { language, files: [{ name: file, text }], entry: { file }, input };
    return (await runCode(program, { limits })).outcome.problem;
  };

  test.each([
    ['javascript', 'do{n=parseInt(prompt())}while(isNaN(n))', 1],
    [
      'javascript',
      "function ask() {\n  const n = prompt('If so?');\n  if (n !== 'y') ask();\n}\nask();",
      2,
    ],
    ['python', 'while True:\n  try:\n    n = int(input())\n    break\n  except: pass', 3],
  ])('says that the input had ended: %s, %s', async (language, text, line) => {
    const { explanation } = await problemOf(language, text, 'a\nb\n');
    expect(explanation).toContain(`The input had ended, but line ${line} kept asking`);
  });

  test.each([
    ['n = prompt(); while (true) n++;', ''],
    ['while (true) {\n  if (false) prompt();\n}', ''],
    ["while (true) {\n  x = 'prompt()'; // prompt()\n}", ''],
    ['function input() {}\nwhile (true) input();', ''],
    ['while (true) prompt();', 'a\n'.repeat(5_000)],
  ])('does not blame the input for %s', async (text, input) => {
    expect((await problemOf('javascript', text, input)).explanation).not.toContain('input had');
  });

  test('on steps is named exactly, though a closing step shows the last output', async () => {
    const recording = await run('for (;;) console.log(1), console.log(2);', {
      limits: { steps: 21 },
    });
    const other = await run('for (;;) console.log(1), console.log(2);', { limits: { steps: 20 } });
    expect(recording.length + other.length).toBeGreaterThan(41);
    expect(recording.outcome.problem.message).toContain('limit of 21 steps');
    expect(other.outcome.problem.message).toContain('limit of 20 steps');
  });
});

test('input may be given as a string', async () => {
  expect((await run('console.log(prompt(), prompt())', { input: 'a\n' })).output).toBe('a null\n');
});

describe("an interval's async callback", () => {
  const every = (body) =>
    run(`setInterval(async () => { ${body} }, 1000);`, {
      limits: { steps: 500 },
      input: { text: '', isOpen: true },
    });

  test('can exit', async () => {
    const { outcome, output } = await every("console.log('bye'); process.exit(0);");
    expect([outcome.status, output]).toEqual(['done', 'bye\n']);
  });

  test.each([
    ["prompt('Go?');", 'input'],
    ['let n = 0; n++;', 'steps'],
  ])('stops the run: %s', async (body, limit) => {
    expect((await every(body)).outcome).toMatchObject({ status: 'limit', limit });
  });
});
