import { describe, expect, test } from 'vitest';
import { expectAsInNode } from './real-node.ts';
import { run } from './run.ts';

const RL = `const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });`;
const asidesOf = ({ asides }) => asides.map(({ kind, text }) => [kind, text]);

const READERS = {
  'the whole input': `console.log(require('fs').readFileSync(0, 'utf8').split('\\n'))`,
  'the whole input as a buffer': `const all = require('node:fs').readFileSync(0); console.log(all, all.length, all.toString().trim(), '' + all)`,
  readFile: `require('fs').readFile(0, 'utf8', (error, text) => console.log(error, text)); console.log('first')`,
  readSync: `const b = Buffer.alloc(1); let s = ''; while (require('fs').readSync(0, b, 0, 1)) s = b[0] + ' ' + s; console.log(s)`,
  questions: `${RL} rl.question('a? ', (a) => rl.question('b? ', (b) => { console.log(+a + +b); rl.close(); })); rl.on('close', () => console.log('bye'))`,
  'a question too many': `${RL} (function ask() { rl.question('> ', (line) => { console.log(line); ask(); }); })()`,
  lines: `${RL} const all = []; rl.prompt(); rl.on('line', (line) => all.push(line)).on('close', () => { console.log(all); process.exit(); })`,
  'for await': `${RL} (async () => { for await (const line of rl) console.log([line]); console.log('end'); })()`,
  'readline/promises': `import { createInterface } from 'node:readline/promises'; import { stdin as input, stdout as output } from 'node:process';
    const rl = createInterface({ input, output }); console.log(await rl.question('n? ')); rl.close();`,
  'data and end': `let s = ''; process.stdin.resume(); process.stdin.setEncoding('utf8'); process.stdin.on('data', (d) => { s += d; }); process.stdin.on('end', () => console.log([s]))`,
  'data that is split into lines': `process.stdin.on('data', (d) => console.log(d.toString().split('\\n')))`,
  readable: `let s = ''; process.stdin.on('readable', () => { for (let c; (c = process.stdin.read()) !== null; ) s += c; }).on('end', () => console.log([s]))`,
  'chunks by for await': `(async () => { const all = []; for await (const c of process.stdin) all.push(c); console.log([Buffer.concat(all).toString()]); })()`,
  pipe: 'process.stdin.pipe(process.stdout)',
};

describe.each(Object.entries(READERS))('%s', (_, text) => {
  const lines = ['3\n', '4\r\n', 'é 😀\n'];

  test('reads as Node does', () => expectAsInNode(text, { input: { text: lines.join('') } }));

  test('repeats its trace as more is typed', async () => {
    const stepsOf = (recording) =>
      Array.from({ length: recording.length }, (_, i) => [
        recording.kindAt(i),
        recording.positionAt(i),
      ]);
    const whole = await run(text, { input: { text: lines.join('') } });
    for (let count = 0; count <= lines.length; count++) {
      const part = await run(text, {
        input: { text: lines.slice(0, count).join(''), isOpen: true },
      });
      if (count === 0) expect(part.outcome.limit).toBe('input');
      // A run that waits gets one more step, to show what it printed last.
      const steps = stepsOf(part).slice(0, -1);
      expect(steps).toEqual(stepsOf(whole).slice(0, steps.length));
      expect(whole.output.startsWith(part.output)).toBe(true);
      expect(part.asides).toEqual(whole.asides.slice(0, part.asides.length));
    }
  });
});

test('a dialog’s question and its answer are no part of the output', async () => {
  const text = `alert([prompt('Name?'), prompt('Age?', 7), confirm('Sure?'), confirm(), prompt() === null, confirm()])`;
  const recording = await run(text, { input: { text: 'Ada\r\n\nyes\nno' } });
  expect(recording.output).toBe('Ada,7,true,false,true,false\n');
  expect(asidesOf(recording)).toEqual([
    ['question', 'Name?'],
    ['typed', 'Ada\r\n'],
    ['question', 'Age?'],
    ['typed', '\n'],
    ['question', 'Sure?'],
    ['typed', 'yes\n'],
    ['typed', 'no'],
  ]);
});

test.each([
  `try { prompt('n?'); } catch {} finally { console.log('past'); }`,
  `new Promise(() => prompt('n?')).catch(console.log); console.log('past');`,
  `Promise.resolve('n?').then(prompt).catch(console.log).finally(() => console.log('past'));`,
])('waiting cannot be caught: %s', async (text) => {
  const recording = await run(text, { input: { text: '', isOpen: true } });
  expect(recording).toMatchObject({ output: '', outcome: { limit: 'input' } });
  expect(asidesOf(recording)).toEqual([['question', 'n?']]);
});

test('input is asked for once all that is due has run, and not if nothing wants it', async () => {
  const input = { text: '', isOpen: true };
  const due = `setTimeout(() => console.log('timer')); setImmediate(() => console.log('immediate')); setTimeout(() => console.log('later'), 50);`;
  expect(await run(`${RL} rl.on('line', () => {}); ${due}`, { input })).toMatchObject({
    output: 'timer\nimmediate\n',
    outcome: { limit: 'input' },
  });
  expect((await run(`${RL} ${due}`, { input })).outcome.status).toBe('done');
});

test('questions asked after a wait each get their line, as in a terminal', async () => {
  const text = `const rl = require('readline/promises').createInterface(process.stdin, process.stdout);
    (async () => { for (const q of 'ab') { await new Promise((go) => setTimeout(go, 500)); console.log(await rl.question(q)); } rl.close(); })();`;
  expect(await run(text, { input: { text: '1\n2\n', isOpen: true } })).toMatchObject({
    output: 'a1\nb2\n',
    outcome: { status: 'done' },
  });
});

test.each([
  [
    `const prompt = require('prompt-sync')({ sigint: true }); console.log(prompt('a'), prompt('b'))`,
    'x 2\n',
  ],
  [
    `const ask = require('readline-sync'); console.log(ask.questionInt('n?') + 1, ask.keyInYN())`,
    '3 true\n',
  ],
  ['for (let line; (line = readline()); ) print(line)', 'x\n2\ny\n'],
])('%s', async (text, output) => {
  expect((await run(text, { input: { text: 'x\n2\ny\n' } })).output).toBe(output);
});
