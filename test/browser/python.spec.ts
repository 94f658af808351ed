import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { assignmentHash, newAssignmentId } from '../../src/lib/classroom/assignment.ts';
import { expect, hydrated, SWEEP, test } from './fixtures.ts';

const LESSON = 'lessons/hanoi-recursion/';
const STARTING = { timeout: 120_000 };
const button = (within, name) => within.getByRole('button', { name, exact: true });

const TOWER = `def move_tower(count, source, target, spare):
    if count > 0:
        move_tower(count - 1, source, spare, target)
        move_disc(source, target)
        move_tower(count - 1, spare, target, source)
`;
const solving = (body) => `def solve(pegs):\n    ${body.replaceAll('\n', '\n    ')}`;
const swallowing = (statement) =>
  solving(`while True:\n    try:\n        ${statement}\n    except BaseException:\n        pass`);

/** The lesson's last player that can be edited. */
async function openLesson(page, site = '') {
  await page.goto(`${site}${LESSON}?lang=python`);
  const root = page.locator('[id^="figure-"]', { has: button(page, 'Edit') }).last();
  await root.scrollIntoViewIfNeeded();
  await expect(root).toContainText('def move_tower');
  const editor = root.getByRole('textbox', { name: /^Code of/ });
  async function run(code) {
    if (!(await editor.isVisible())) await button(root, 'Edit').click();
    await editor.fill(code);
    await button(root, 'Run').click();
  }
  return { root, run, narration: root.locator('.narration'), alert: root.getByRole('alert') };
}

function watchDownloads(page) {
  const paths = [];
  page.on('request', (request) => {
    if (request.url().includes('/python/')) paths.push(request.url());
  });
  return paths;
}

test.describe.configure({ timeout: 360_000 });
test.use({ actionTimeout: 60_000 });

test(
  'a lesson, an edit, an exercise, a hand-in and its grading',
  SWEEP,
  async ({ page, plainHttpUrl }) => {
    const downloads = watchDownloads(page);
    const player = await openLesson(page, plainHttpUrl);
    await button(player.root, 'Go to end').click();
    await expect(player.narration).toContainText(/Solved in \d+ moves/);
    expect(downloads).toEqual([]);

    const twoOntoC = solving('a, b, c = pegs\nmove_disc(a, c)\nmove_disc(a, c)');
    await player.run(`from pegs import move_disc\n${twoOntoC}`);
    await expect(player.root).toContainText('6 MB');
    await expect(player.narration).toContainText('disc 2 is on disc 1', STARTING);
    expect(downloads).toHaveLength(3);

    const hash = assignmentHash({
      id: newAssignmentId(),
      title: 'Hanoi in Python',
      note: '',
      due: null,
      mode: 'graded',
      language: 'python',
      lessons: ['hanoi-recursion'],
      exercises: [{ id: 'hanoi-recursion/mend', points: 4 }],
      custom: {},
    });
    await page.goto(`${plainHttpUrl}assignment/?lang=typescript${hash}`);
    await page.getByLabel('Your name').fill('Student 01');
    await page.getByLabel('Your id').fill('s01');
    await button(page, 'Continue').click();
    await button(page, 'Yes, start').click();
    const exercise = page.getByRole('group', { name: /^Exercise/ });
    const [, name] = /def (\w+)\(/.exec(
      await exercise.getByText(/def\b/).first().locator('xpath=ancestor::pre').textContent(),
    );
    await button(exercise, 'Edit the code').click();
    await exercise
      .getByRole('textbox', { name: 'Your code' })
      .fill(TOWER.replaceAll('move_tower', name));
    await button(exercise, 'Check').click();
    await expect(exercise).toContainText('Right.', STARTING);
    await button(page, 'Hand in').click();
    const [handIn] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save the file').click(),
    ]);

    await page.goto(`${plainHttpUrl}teach/grade/${hash}`);
    await hydrated(page);
    await expect(page.getByRole('heading', { name: 'Hanoi in Python' })).toBeVisible();
    const file = { name: 'work.json', mimeType: '', buffer: readFileSync(await handIn.path()) };
    await page.getByLabel('Choose hand-ins').setInputFiles(file);
    const row = page.getByRole('row').filter({ has: button(page, 'Student 01') });
    await expect(row.getByRole('cell').nth(1)).toHaveText('4', STARTING);
  },
);

test('limits and Stop end a program that swallows every exception', SWEEP, async ({ page }) => {
  const player = await openLesson(page);
  await player.run(swallowing('solve(pegs)'));
  await expect(player.alert).toContainText('called itself 1,000 times', STARTING);
  await player.run(swallowing('bytes(300_000_000)'));
  await expect(player.alert).toContainText('memory');

  await player.run(swallowing('sum(range(10 ** 12))'));
  await expect(player.root).toContainText(/\d steps? so far/);
  await button(player.root, 'Stop').click();
  await expect(player.alert).toContainText(/stopped/i);
  await expect.poll(() => page.workers().length).toBe(0);

  await player.run(solving('pegs[3].pop()'));
  await expect(player.alert).toContainText('pegs has 3 items', STARTING);
  expect([page.workers().length, page.frames().length]).toEqual([1, 2]);
});

test('Python reaches neither the page, its storage nor the network', async ({ page }) => {
  let connections = 0;
  const mock = createServer((_, response) =>
    response.setHeader('Access-Control-Allow-Origin', '*').end('reached'),
  );
  await once(mock.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  const { port } = mock.address();
  const player = await openLesson(page);

  await player.run(solving('import js'));
  await expect(player.alert).toContainText('no module js', STARTING);
  await player.run(solving(`import socket\nsocket.socket().connect(('127.0.0.1', ${port}))`));
  await expect(player.alert).toContainText('no network');
  await player.run(solving('import ctypes\nctypes.CDLL(None).emscripten_run_script(b"1")'));
  await expect(player.alert).toContainText('cannot reach');

  // The second wall: even JavaScript in Python's worker finds nothing there.
  const tries = async (port) => {
    const works = (action) =>
      (async () => action())().then(
        () => true,
        () => false,
      );
    return {
      storage: await works(() => indexedDB.open('mock')),
      network: await works(() => fetch(`http://127.0.0.1:${port}/`)),
      page: await works(() => parent.document.title),
    };
  };
  const nothing = { storage: false, network: false, page: false };
  expect(await page.workers()[0].evaluate(tries, port)).toEqual(nothing);
  expect(await page.frames()[1].evaluate(tries, port)).toEqual(nothing);
  expect(connections).toBe(0);

  const unconfined = await page.context().newPage();
  await unconfined.goto(`http://127.0.0.1:${port}/`);
  expect(await unconfined.evaluate(tries, port)).toEqual({
    storage: true,
    network: true,
    page: true,
  });
  mock.close().closeAllConnections();
});

test('a download that fails says so, and can be tried again', SWEEP, async ({ page }) => {
  const player = await openLesson(page);
  await page.route('**/python/wasm-*', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await player.run(solving('1 / 0'));
  await player.root.getByRole('button', { name: /again/i }).click();
  await expect(player.alert).toContainText('divides by zero', STARTING);
});

test('Python is the 6 MB that the pages say', () => {
  const sizes = readdirSync('dist/site/python').map(
    (name) => statSync(`dist/site/python/${name}`).size,
  );
  expect(Math.round(sizes.reduce((sum, size) => sum + size) / 1e6)).toBe(6);
});
