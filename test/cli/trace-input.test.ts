import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLI, scratchFile } from './run-cli.ts';

const piped = (input, ...args) =>
  spawnSync(process.execPath, [CLI, 'trace', ...args], { input, encoding: 'utf8' });

/** The command on a pipe that stays open. */
function started(name, program) {
  const child = spawn(process.execPath, [CLI, 'trace', scratchFile(name, program)]);
  onTestFinished(() => child.kill());
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      seen[stream] += text;
    });
  }
  return {
    seen,
    stdin: child.stdin,
    exit: once(child, 'close').then(([code]) => code),
    shows: (expected) => vi.waitFor(() => expect(seen).toEqual(expected), { timeout: 30_000 }),
  };
}

test('a pipe is answered line by line, and nothing is shown twice', async () => {
  const { seen, stdin, exit, shows } = started(
    'ask.py',
    'name = input("Name? ")\nprint("Hi", name)\nprint(int(input("Age? ")) + 1)',
  );
  await shows({ stdout: 'Name? ', stderr: '' });
  // After a byte order mark, a letter whose two bytes come apart.
  const bytes = Buffer.from('\ufeffZoë\n');
  stdin.write(bytes.subarray(0, -2));
  await new Promise((resolve) => setTimeout(resolve, 100));
  stdin.write(bytes.subarray(-2));
  await shows({ stdout: 'Name? Hi Zoë\nAge? ', stderr: '' });
  stdin.write('41\n');
  expect(await exit).toBe(0);
  expect(seen.stdout).toMatch(/^Name\? Hi Zoë\nAge\? 42\n\nFinished/);
});

test('a dialog asks on standard error, and the end of the input answers it', async () => {
  const { seen, stdin, exit, shows } = started(
    'ask.js',
    'console.log(prompt("One?"));\nconsole.log(prompt("Two?"));',
  );
  await shows({ stdout: '', stderr: 'One?\n' });
  stdin.write('a\n');
  await shows({ stdout: 'a\n', stderr: 'One?\nTwo?\n' });
  stdin.end();
  expect(await exit).toBe(0);
  expect(seen).toEqual({
    stdout: expect.stringMatching(/^a\nnull\n\nFin/),
    stderr: 'One?\nTwo?\n',
  });
});

test('a program that never asks does not wait on an open pipe', async () => {
  expect(await started('quiet.js', 'console.log(1)').exit).toBe(0);
});

test('--json gives one line, whose output has the prompts and not the answers', () => {
  const { stdout, stderr } = piped(
    '2\n3',
    scratchFile('add.py', 'print(int(input("a? ")) + int(input("b? ")))'),
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ status: 'done', output: 'a? b? 5\n' });
  expect(stderr).toBe('');
});

test('1 MB can be read, and more is refused only if the program asks for it', () => {
  const all = scratchFile('all.js', 'console.log(require("fs").readFileSync(0, "utf8").length)');
  const megabyte = '123456789\n'.repeat(100_000);
  expect(piped(megabyte, all).stdout).toMatch(/^1000000\n/);
  expect(piped(`${megabyte}x`, all)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 MB'),
  });
  const one = scratchFile('one.js', 'console.log(prompt())');
  expect(piped(megabyte.repeat(2), one).stdout).toMatch(/^123456789\n/);
});

test('lines from Windows read as any others', () => {
  const program = scratchFile('lines.py', 'print([input(), input()])');
  expect(JSON.parse(piped('a\r\nb\r\n', program, '--json').stdout).output).toBe("['a', 'b']\n");
});

test('the tree of calls tells a pause from a return', () => {
  const program = scratchFile('wait.js', 'async function f() {\n  await 0;\n  return 1;\n}\nf();');
  expect(piped('', program).stdout).toContain('f() (pauses)\nf() goes on → 1\n');
});
