import { expect, SWEEP, test } from './fixtures.ts';
import { paste, verdict, visit } from './run-page.ts';

const MERGE_SORT = `function mergeSort(a) {
  if (a.length <= 1) return a;
  const mid = a.length / 2;
  const left = mergeSort(a.slice(0, mid));
  const right = mergeSort(a.slice(mid));
  return merge(left, right);
}

function merge(left, right) {
  const out = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    out.push(left[i] <= right[j] ? left[i++] : right[j++]);
  }
  return [...out, ...left.slice(i), ...right.slice(j)];
}

console.log(mergeSort([38, 27, 43, 3, 9, 82, 10, 15]));`;

const fib = (n) => `function fib(n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}
console.log(fib(${n}));`;

const SEARCH_TREE = `class Node {
  constructor(key) { this.key = key; this.left = null; this.right = null; }
}
function insert(node, key) {
  if (node === null) return new Node(key);
  if (key < node.key) node.left = insert(node.left, key);
  else node.right = insert(node.right, key);
  return node;
}
let root = null;
for (const key of [40, 20, 60, 35]) root = insert(root, key);`;

const COMMON_LETTERS = `function common(a, b, i, j, memo) {
  if (i === 0 || j === 0) return 0;
  if (memo[i][j] !== -1) return memo[i][j];
  if (a[i - 1] === b[j - 1]) memo[i][j] = 1 + common(a, b, i - 1, j - 1, memo);
  else memo[i][j] = Math.max(common(a, b, i - 1, j, memo), common(a, b, i, j - 1, memo));
  return memo[i][j];
}
const a = 'ABCBDABCA', b = 'BDCABAACBDA';
const memo = Array.from({ length: a.length + 1 }, () => Array(b.length + 1).fill(-1));
console.log(common(a, b, a.length, b.length, memo));`;

const button = (page, name) => page.getByRole('button', { name, exact: true });
const slider = (page) => page.getByRole('slider', { name: 'Step' });
const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
/** How much of a panel is scrolled out of sight, across and down. */
const hiddenIn = (page, name) =>
  page
    .locator(`.panel-${name} .panel-body`)
    .evaluate((body) => [
      body.scrollWidth - body.clientWidth,
      body.scrollHeight - body.clientHeight,
    ]);

async function open(page, text, width, height) {
  await page.setViewportSize({ width, height });
  await visit(page);
  await paste(page, text);
  await expect(verdict(page)).toContainText('Finished');
  await expect(page.locator('.stage .panel').first()).toBeVisible();
  await expect(page.locator('.player-loading')).toHaveCount(0);
}

test('all 22 calls of a merge sort can be read, and no panel moves', async ({ page }) => {
  await open(page, MERGE_SORT, 1366, 768);
  await slider(page).fill('20');
  const panels = await boxesOf(page.locator('.panel, .editor'));
  await button(page, 'Go to end').click();
  expect(await boxesOf(page.locator('.panel, .editor'))).toEqual(panels);
  for (const [width, height] of [
    [1366, 768],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole('treeitem')).toHaveCount(22);
    await expect.poll(() => hiddenIn(page, 'tree')).toEqual([0, 0]);
    const scale = await page.getByRole('tree').evaluate((svg) => svg.getScreenCTM().a);
    expect(12 * scale).toBeGreaterThanOrEqual(11);
  }
});

test('calls name their nodes, and constructors fold away until asked for', async ({ page }) => {
  await open(page, SEARCH_TREE, 1366, 768);
  await button(page, 'Go to end').click();
  await expect(page.getByRole('treeitem')).toHaveCount(8);
  await expect(
    page.getByRole('tree').locator('text', { hasText: 'insert(‹40›, 35)' }),
  ).toBeVisible();
  await page.getByLabel('Show constructors').check();
  await page.getByRole('treeitem', { name: /^Node\(35\)/ }).click();
  await page.getByLabel('Show constructors').uncheck();
  await expect(page.getByText('Inside Node(35)')).toBeVisible();
  await expect(page.getByRole('treeitem', { name: 'insert(null, 35), current' })).toBeVisible();
});

test('a large tree fits on request, and a click on it goes to a call', SWEEP, async ({ page }) => {
  await open(page, fib(12), 1366, 768);
  await button(page, 'Fit').click();
  const whole = page.getByRole('img', { name: '465 nodes, 12 levels deep' });
  await expect(whole).toBeInViewport({ ratio: 1 });
  await whole.click();
  await expect(page.getByText(/Now at fib\(\d+\)/)).toBeVisible();
  await button(page, 'Fit').click();
  await expect(page.getByRole('treeitem', { name: /current/ })).toBeInViewport();
});

test('a tree larger than its panel follows the run, and then scrolls', SWEEP, async ({ page }) => {
  await open(page, fib(6), 1366, 768);
  for (let times = 0; times < 2; times++) await button(page, 'Zoom in').click();
  for (const step of ['80', '12']) {
    await slider(page).fill(step);
    await expect(page.getByRole('treeitem', { name: /current/ })).toBeInViewport({ ratio: 1 });
  }
  await page.getByRole('treeitem', { name: /^fib\(6\)/ }).click();
  await expect(slider(page)).toHaveValue('1');
});

test('on a phone no frame or line of output is hidden in its panel', SWEEP, async ({ page }) => {
  const text = 'function down(n) {\n  console.log(n);\n  if (n > 0) down(n - 1);\n}\ndown(5);';
  for (const width of [375, 320]) {
    await open(page, text, width, 700);
    await slider(page).fill('18');
    await expect(page.locator('.frame')).toHaveCount(6);
    expect([await hiddenIn(page, 'stack'), await hiddenIn(page, 'output')].flat()).toEqual([
      0, 0, 0, 0,
    ]);
    await page.locator('.workbench').evaluate((workbench) => workbench.scrollIntoView());
    for (const part of ['.cm-line.line-current', '.panel-tree', '.narration', '.controls']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
    }
  }
});

test('an old link to the Array tab opens on Variables', SWEEP, async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await visit(page, `run/#code=${encodeURIComponent(MERGE_SORT)}&py=js`);
  await button(page, 'Share').click();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy link').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('step=');
  await page.goto(
    `${await page.evaluate(() => navigator.clipboard.readText())}&tab=array&hide=variables`,
  );
  await expect(button(page, 'Variables')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('group', { name: 'Variables', exact: true })).toBeVisible();
});

test(
  'a merge sort is a whole tree on a small laptop, and an ordinary table is whole',
  SWEEP,
  async ({ page }) => {
    await open(page, MERGE_SORT, 1280, 720);
    await button(page, 'Go to end').click();
    await expect(page.getByRole('treeitem')).toHaveCount(22);
    expect(await hiddenIn(page, 'tree')).toEqual([0, 0]);
    // An outline would have a row for each call.
    const rows = new Set(
      (await boxesOf(page.locator('.tree-node rect'))).map(({ y }) => Math.round(y)),
    );
    expect(rows.size).toBeLessThan(16);

    await open(page, COMMON_LETTERS, 1366, 768);
    await slider(page).fill('200');
    const cells = page.locator('.is-grid .array-cell:not(.is-absent)');
    await expect(cells).toHaveCount(10 * 12);
    await expect(cells.last()).toBeInViewport({ ratio: 1 });
  },
);

test('on a phone nothing lies over the foot of a tall picture', SWEEP, async ({ page }) => {
  const text = `const board = Array.from({ length: 9 }, () => Array(9).fill(0));
function fill(n) {
  board[n][n] = n;
  if (n < 8) fill(n + 1);
}
fill(0);`;
  await open(page, text, 375, 700);
  await button(page, 'Go to end').click();
  await page.locator('.workbench').evaluate((workbench) => workbench.scrollIntoView());
  const cells = page.locator('.is-grid .array-cell:not(.is-absent)');
  await expect(cells).toHaveCount(81);
  const [last] = await boxesOf(cells.last());
  for (const { top } of await boxesOf(page.locator('.panel-stack, .narration')))
    expect(top).toBeGreaterThanOrEqual(last.bottom);
});

test('on a phone the stack rises into room that Variables is not using', async ({ page }) => {
  const text = `function sum(n) {
  if (n > 0) return n + sum(n - 1);
  const board = Array.from({ length: 9 }, () => Array(9).fill(0));
  board[n][n] = 1;
  return board[0][0];
}
sum(2);`;
  await open(page, text, 375, 700);
  await button(page, 'Variables').click();
  async function placesAt(step) {
    await slider(page).fill(String(step));
    await page.locator('.workbench').evaluate((workbench) => workbench.scrollIntoView());
    const [[data], [stack], [sentence], frames] = await Promise.all(
      ['.panel-variables', '.panel-stack', '.narration', '.frame'].map((part) =>
        boxesOf(page.locator(part)),
      ),
    );
    expect(stack.top).toBeCloseTo(data.bottom, 0);
    expect(await hiddenIn(page, 'variables')).toEqual([0, 0]);
    const inView = frames.map(({ bottom }) => bottom <= sentence.top);
    return { stack, sentence, inView };
  }
  const early = await placesAt(8);
  // All four frames are above the sentence.
  expect(early.inView).toEqual([true, true, true, true]);
  const late = await placesAt(Number(await slider(page).getAttribute('max')) - 4);
  const cells = page.locator('.is-grid .array-cell:not(.is-absent)');
  await expect(cells).toHaveCount(81);
  expect((await boxesOf(cells.last()))[0].bottom).toBeLessThanOrEqual(late.stack.top);
  expect(late.sentence).toEqual(early.sentence);
  expect(await placesAt(8)).toEqual(early);
});

test('a phone has its picture in full screen, and on its side', SWEEP, async ({ page }) => {
  await open(page, SEARCH_TREE, 375, 700);
  await button(page, 'Go to end').click();
  await button(page, 'Full screen').click();
  await expect(page.locator('[data-projecting]')).toBeVisible();
  await expect(page.locator('.shape-node')).toHaveCount(4);
  const [run, player] = await boxesOf(button(page, 'Run').or(page.locator('.player')));
  expect(run.bottom).toBeLessThanOrEqual(player.top);
  await expect(button(page, 'Go to start')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');

  await page.setViewportSize({ width: 812, height: 375 });
  await page.locator('.workbench').evaluate((workbench) => workbench.scrollIntoView());
  for (const part of ['.panel-variables', '.panel-stack']) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    expect((await boxesOf(page.locator(part)))[0].height).toBeGreaterThan(180);
  }
  await expect(page.locator('.shape-node').first()).toBeInViewport({ ratio: 1 });
});

test('stacks in lockstep that are as deep are as tall', SWEEP, async ({ page }) => {
  await page.goto('lessons/arrows-recursion/');
  const figure = page.locator('.lockstep');
  await figure.scrollIntoViewIfNeeded();
  await expect(async () => {
    await slider(figure).fill('7');
    await expect(figure.locator('.frame')).toHaveCount(12, { timeout: 1000 });
  }).toPass();
  for (const width of [1280, 375]) {
    await page.setViewportSize({ width, height: 800 });
    const [left, right] = await boxesOf(figure.locator('.frames'));
    expect([right.top, right.height]).toEqual([left.top, left.height]);
  }
  await expect(figure).not.toContainText(/line \d/);
});

test("on a phone, a run's notes take one line until they are opened", SWEEP, async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 768 });
  const code = encodeURIComponent('total = 0;\nfor (k = 0; k < 3; k++) total += k;');
  await visit(page, `run/#code=${code}&py=js`);
  await expect(page.locator('.workbench[data-plan~="column"]')).toBeVisible();
  const [summary, second] = [verdict(page).locator('summary'), verdict(page).getByText('let k')];
  await expect(summary).toContainText('total was never declared');
  await expect(second).toBeHidden();
  const [closed] = await boxesOf(summary);
  expect(closed.height).toBeLessThan(30);
  expect(closed.right).toBeLessThanOrEqual(375);
  await summary.press('Enter');
  await expect(second).toBeVisible();
  expect((await boxesOf(summary))[0].height).toBeGreaterThan(closed.height);
});

test('a line that is indented with tabs wraps past its indentation', SWEEP, async ({ page }) => {
  const long = `\t\t${'1111 + '.repeat(8)}1;`;
  await open(page, `if (1) {\n\tif (2) {\n${long}\n        0;\n\t}\n}`, 375, 700);
  /** Where the first token of each row of a line is. */
  const startsOf = (line) =>
    page
      .locator('.cm-line')
      .nth(line - 1)
      .evaluate((element) => {
        const tokens = [...element.children].map((each) => each.getClientRects()[0]);
        const rows = tokens.filter(({ top }, at) => top > (tokens[at - 1]?.top ?? -Infinity) + 5);
        return rows.map(({ left }) => left);
      });
  await expect.poll(async () => (await startsOf(3)).length).toBeGreaterThan(1);
  const [[first, wrapped], [withSpaces]] = [await startsOf(3), await startsOf(4)];
  expect(wrapped).toBeGreaterThan(first);
  expect(Math.abs(first - withSpaces)).toBeLessThan(1);
});
