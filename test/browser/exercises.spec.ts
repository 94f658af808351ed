import {
  buttonOf,
  exerciseOn,
  giveAnswer,
  passExercise,
  solved,
  verdictOf,
} from './answer-exercise.ts';
import { expect, expectAccessible, keepBack, SWEEP, test } from './fixtures.ts';

const FRAMES = 'maze-recursion/frames-alive';
const ORDER = 'hanoi-recursion/order';
const MEND = 'hanoi-recursion/mend';
const EVERY_KIND = [
  'hanoi-recursion/gather',
  'hanoi-recursion/calls-and-returns',
  'hanoi-recursion/after-the-return',
  ORDER,
  MEND,
  'maze-recursion/trap',
];

async function open(page, id, query = '') {
  const lesson = `lessons/${id.split('/')[0]}/${query}`;
  if (!page.url().endsWith(lesson)) await page.goto(lesson);
  return exerciseOn(page, id);
}

test('reading loads no exercise logic, and the first taps are not lost', async ({ page }) => {
  const card = await open(page, ORDER);
  await card.scrollIntoViewIfNeeded();
  await expect(card.getByRole('group', { name: /^Exercise/ })).toBeVisible();
  await expect(page.locator('[data-exercise][data-state]')).toHaveCount(0);

  const letThrough = await keepBack(page, /mount[^/]*$/);
  const { variant, answer } = await solved(ORDER);
  await giveAnswer(card, variant, answer);
  await expect(card).toHaveAttribute('data-state', 'loading');
  letThrough();
  await expect(verdictOf(card)).toContainText('Right.');
});

/** Does `before` to a field whose script is held back, and types `after` as it wakes. Gives the field. */
async function typeAcrossWaking(page, before, after) {
  await page.clock.install();
  const card = await open(page, 'bug-hunt/past-the-end');
  const letThrough = await keepBack(page, /mount[^/]*$/);
  const field = card.getByRole('textbox');
  await before(field);

  // With time stopped, the card wakes but the held keys are not yet played back.
  await page.clock.pauseAt(Date.now() + 60_000);
  letThrough();
  await expect.poll(() => field.evaluate(({ value }) => value)).toBe('');
  await page.keyboard.type(after);
  await page.clock.resume();
  await expect(card).toHaveAttribute('data-state', 'awake');
  return field;
}

test('typing that goes on while an exercise wakes arrives whole', async ({ page }) => {
  const begin = (field) => field.pressSequentially('1, -1');
  await expect(await typeAcrossWaking(page, begin, ', 0')).toHaveValue('1, -1, 0');
});

test('text that is selected while an exercise wakes is typed over', async ({ page }) => {
  async function typeAndSelect(field) {
    await field.pressSequentially('7');
    await field.selectText();
  }
  await expect(await typeAcrossWaking(page, typeAndSelect, '3')).toHaveValue('3');
});

for (const [way, choose] of Object.entries({
  key: (radio) => radio.press('Space'),
  click: (radio) => radio.click(),
})) {
  test(`a choice by ${way} counts while earlier ones are played back`, async ({ page }) => {
    // Timers wait here until the test lets them go, one at a time.
    await page.addInitScript(() => {
      const { setTimeout: later } = window;
      window.setTimeout = (run, delay) =>
        window.waiting && delay === undefined ? window.waiting.push(run) : later(run, delay);
    });
    const card = await open(page, 'hanoi-recursion/calls-and-returns');
    const letThrough = await keepBack(page, /mount[^/]*$/);
    const from = card.getByRole('group', { name: 'from', exact: true });
    const [a, b] = ['A', 'B'].map((name) => from.getByRole('radio', { name }));
    await choose(a);
    await choose(b);

    await page.evaluate(() => void Object.assign(window, { waiting: [] }));
    letThrough();
    await expect(b).not.toBeChecked();
    await expect(async () => {
      await page.evaluate(() => void window.waiting.shift()?.());
      expect(await a.isChecked()).toBe(true);
    }).toPass();
    await choose(a);
    await page.evaluate(() => {
      for (const run of window.waiting) run();
      window.waiting = null;
    });
    await expect(card).toHaveAttribute('data-state', 'awake');
    await expect(a).toBeChecked({ timeout: 2000 });
  });
}

test('an exercise that fails to load says so, and can be retried', SWEEP, async ({ page }) => {
  const card = await open(page, FRAMES);
  await page.route(/mount[^/]*$/, (route) => route.abort(), { times: 1 });
  await buttonOf(card, 'Hint').click();
  await card.getByRole('alert').getByRole('button').click();
  await expect(card.getByRole('alert')).toBeHidden();
  await passExercise(page, FRAMES);
});

test('every kind works by keys alone', SWEEP, async ({ page }) => {
  for (const id of EVERY_KIND) {
    await open(page, id);
    await passExercise(page, id, { press: (target) => target.press('Space') });
  }
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

  test('every kind works by taps alone, and fits', SWEEP, async ({ page }) => {
    for (const id of EVERY_KIND.slice(0, -1)) {
      await open(page, id);
      await passExercise(page, id, { press: (target) => target.tap() });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    const card = await open(page, 'maze-recursion/trap');
    const { variant, answer } = await solved('maze-recursion/trap');
    const maze = card.getByRole('application');
    const side = (await maze.boundingBox()).width / variant.task.input.maze.grid.length;
    const [[x, y]] = answer;
    await maze.tap({ position: { x: (x + 0.5) * side, y: (y + 0.5) * side } });
    await buttonOf(card, 'Check').tap();
    await expect(verdictOf(card)).toContainText('Right.');
  });
});

test('a placed line moves by the arrow keys and keeps the focus', async ({ page }) => {
  const card = await open(page, ORDER);
  const { variant, answer } = await solved(ORDER);
  await giveAnswer(card, variant, [...answer.slice(1), answer[0]]);
  await expect(verdictOf(card)).toContainText('Not yet.');
  await card.locator(`[data-placed="${answer[0][0]}"]`).focus();
  for (const _ of answer.slice(1)) await page.keyboard.press('ArrowUp');
  await buttonOf(card, 'Check').click();
  await expect(verdictOf(card)).toContainText('Right.');
});

test(
  'hints climb, the answer comes after two misses, and the run shows why',
  SWEEP,
  async ({ page }) => {
    const card = await open(page, FRAMES);
    const { variant, answer } = await solved(FRAMES);
    await giveAnswer(card, variant, 1);
    await expect(verdictOf(card)).toContainText('A call does not replace its caller');
    await expect(buttonOf(card, 'Show the answer')).toBeHidden();
    await buttonOf(card, 'Hint').click();
    await buttonOf(card, 'Next hint').click();
    await expect(card.locator('.exercise-hint')).toHaveCount(2);

    await giveAnswer(card, variant, 999);
    await buttonOf(card, 'Show the answer').click();
    await expect(card.getByRole('figure', { name: 'Model answer' })).toContainText(String(answer));
    await card.getByRole('button', { name: 'Watch it happen' }).click();
    await expect(card.getByRole('slider', { name: 'Step' })).not.toHaveValue('0');
    await expectAccessible(page);
  },
);

test('a wrong action is explained, and does not reach the stack', async ({ page }) => {
  const id = 'hanoi-recursion/calls-and-returns';
  const card = await open(page, id);
  const { variant, answer } = await solved(id);
  await giveAnswer(card, variant, [...answer.slice(0, 2), ['pop']]);
  await expect(verdictOf(card)).toContainText('too soon to return');
  await expect(card.getByRole('list', { name: 'Your stack' }).getByRole('listitem')).toHaveCount(2);
});

test('failing code opens at the wrong move; passing shows both answers; each is judged afresh', async ({
  page,
}) => {
  const card = await open(page, MEND);
  const { variant, answer, mistakes } = await solved(MEND);
  await giveAnswer(card, variant, mistakes[0].answer);
  await expect(verdictOf(card)).toContainText('with 2 discs. Move 2');
  await expect(card.locator('.narration')).toContainText('Illegal: disc 2 is on disc 1');

  await giveAnswer(card, variant, `// my own <b>way</b>\n${answer}`);
  await expect(card.getByRole('figure', { name: 'Your answer' })).toContainText(
    'my own <b>way</b>',
  );
  await expect(card.getByRole('figure', { name: 'Model answer' })).toContainText(
    'moveDisc(from, to)',
  );

  await giveAnswer(card, variant, 'function moveTower() { while (true) {} }');
  await expect(verdictOf(card)).toContainText('Not yet.');
  await expect(card.locator('.exercise-heading')).toContainText('Done');
  await expect(
    card.getByRole('figure', { name: 'Your earlier answer, which passed' }),
  ).toContainText('my own <b>way</b>');
});

test('another variant is a new question, and missing it keeps the best score', async ({ page }) => {
  const card = await open(page, FRAMES);
  await passExercise(page, FRAMES);
  const maze = await card.locator('.exercise-diagram').innerHTML();
  await buttonOf(card, 'Try another').click();
  await expect(card.getByRole('spinbutton')).toHaveValue('');
  expect(await card.locator('.exercise-diagram').innerHTML()).not.toBe(maze);
  await giveAnswer(card, (await solved(FRAMES)).variant, 1);
  await expect(verdictOf(card)).toContainText('Not yet.');
  await expect(card.locator('.exercise-heading')).toContainText('Done');
});

test('lines are ordered and indented in Python', SWEEP, async ({ page }) => {
  const card = await open(page, 'arrows-stack/order', '?lang=python');
  await expect(card).toContainText('def solve(start):');
  await passExercise(page, 'arrows-stack/order', { key: { language: 'python' } });
});

for (const [reader, query, hasWork] of [
  ['in Python', '?lang=python', false],
  ['with another variant stored', '', true],
]) {
  test(`a click on "Edit the code" ${reader} waits for the exercise to load`, async ({ page }) => {
    if (hasWork) {
      await passExercise(page, MEND, { card: await open(page, MEND) });
      await buttonOf(exerciseOn(page, MEND), 'Try another').click();
    }
    const letThrough = await keepBack(page, /mount[^/]*$/);
    await page.goto(`lessons/hanoi-recursion/${query}`, { waitUntil: 'domcontentloaded' });
    const card = exerciseOn(page, MEND);
    await buttonOf(card, 'Edit the code').click();
    await expect(card).toHaveAttribute('data-state', 'loading');
    letThrough();
    await expect(card.getByRole('textbox', { name: 'Your code' })).toContainText(
      query ? 'def ' : 'function ',
    );
  });
}

test('an exercise is in the reader’s language before it loads, and follows the switch after', async ({
  page,
}) => {
  const card = await open(page, MEND, '?lang=python');
  const shown = card.getByRole('group', { name: /^Exercise/ });
  await expect(shown).toContainText('def move_tower');
  await expect(card).not.toHaveAttribute('data-state');
  await buttonOf(card, 'Hint').click();
  await expect(card.locator('.exercise-hint')).toHaveCount(1);
  await page.getByRole('button', { name: 'TypeScript', exact: true }).click();
  await expect(shown).toContainText('function moveTower');
});
