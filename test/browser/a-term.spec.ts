import { readAssignment } from '../../src/lib/classroom/assignment.ts';
import { verdictOf } from './answer-exercise.ts';
import { classTotals, dropPile, makeClass, pileChecked } from './class-page.ts';
import { answerOwn, buttonNamed, downloadFrom, signIn, upload } from './classroom.ts';
import { expect, hydrated, SWEEP, test } from './fixtures.ts';
import { addQuestion, assignLesson, beginLesson, CHECKED, writeProblem } from './lesson-page.ts';
import { answerProblem, goToExercise, lessonsReady, makeLink, ownLessons } from './own-material.ts';

const PROBLEM = {
  prompt: '## Steps of a staircase\n\nWrite `blocks(n)`, which gives 1 + 2 + … + `n`.',
  solution: 'def blocks(n):\n    if n == 0:\n        return 0\n    return n + blocks(n - 1)',
  tests:
    'assert blocks(4) == 10\nblocks(1)\n### BEGIN HIDDEN TESTS\nblocks(0)\nblocks(6)\n### END HIDDEN TESTS',
  points: 4,
  mustRecurse: true,
};
const RIGHT = 'def blocks(n):\n    return blocks(n - 1) + n if n else 0';
const NOT_FOR_NONE = 'def blocks(n):\n    return 1 if n == 1 else n + blocks(n - 1)';
const LOOP = 'def blocks(n):\n    return sum(range(n + 1))';
const LESSON = 'A function that calls itself';
const FROM_BOOK = 'first-recursion/there-and-back';

const students = [1, 2, 3].map((at) => ({ name: `Student 0${at}`, id: `s0${at}` }));

/** Reads the student's own question from the page. `answerTo` is given the numbers in it. */
async function predict(page, title, answerTo) {
  const card = await goToExercise(page, title);
  const numbers = (await card.locator('.exercise-prompt').innerText()).match(/\d+/g).map(Number);
  await card.getByLabel('Your prediction').fill(String(answerTo(numbers)));
  await buttonNamed(card, 'Check').click();
  await expect(verdictOf(card)).toBeVisible(CHECKED);
}

async function handIn(page, name) {
  await buttonNamed(page, 'Hand in').click();
  const file = upload(name, await downloadFrom(buttonNamed(page, 'Save the file')));
  await buttonNamed(page, 'Close').click();
  return file;
}

async function assignWithLesson(page, title, due) {
  await page.getByRole('checkbox', { name: LESSON }).check();
  await page.getByLabel('Title').fill(title);
  await page.getByLabel('Due date').fill(due);
  await page.getByRole('radio', { name: /^Graded/ }).check();
  return makeLink(page);
}

test(
  'a teacher writes a problem and two questions, and totals two assignments',
  SWEEP,
  async ({ page, browser }) => {
    test.setTimeout(400_000);
    await beginLesson(page, 'Staircases', 'Python');
    await writeProblem(page, PROBLEM);
    await addQuestion(page, 'blocks', 'Predict the result');
    await addQuestion(page, 'blocks', 'Predict a frame');
    await assignLesson(page);
    await lessonsReady(page);
    await expect(ownLessons(page)).toBeInViewport();
    const first = await assignWithLesson(page, 'Week 1', '2099-01-08');
    await page.goto('about:blank');
    await page.goto('teach/');
    await hydrated(page);
    const second = await assignWithLesson(page, 'Week 2', '2099-01-15');

    const pile = [];
    for (const [at, code] of [RIGHT, NOT_FOR_NONE, LOOP].entries()) {
      const { name, id } = students[at];
      const student = await (await browser.newContext()).newPage();
      const fromBook = (link) =>
        answerOwn(student, { assignment: readAssignment(link), studentId: id, id: FROM_BOOK });
      await student.goto(first);
      await signIn(student, name, id);
      const verdict = await answerProblem(student, 'Steps of a staircase', code);
      await expect(verdict).toContainText(
        code === LOOP ? 'no function calls itself' : '2 hidden tests remain',
      );
      await predict(student, 'What blocks returns', ([n]) => (n * (n + 1)) / 2);
      // The second student believes that every call shares one `n`.
      await predict(student, 'A frame of blocks', ([n, , call]) => (at === 1 ? n : n - call + 1));
      if (at === 0) await fromBook(first);
      pile.push(await handIn(student, `${id}-a.json`));
      if (at < 2) {
        await student.goto('about:blank');
        await student.goto(second);
        await signIn(student, name, id);
        await fromBook(second);
        pile.push(await handIn(student, `${id}-b.json`));
      }
      await student.context().close();
    }

    await makeClass(page, 'Period 1', students);
    await dropPile(page, pile);
    await pileChecked(page, 5);
    // The book's lesson is worth 8 points, and the teacher's 6.
    // Three tests of four earn three quarters of half the points, and a loop earns half.
    await expect
      .poll(async () =>
        Object.values(await classTotals(page)).map(({ total, results }) => [
          total,
          results[0],
          results[1],
        ]),
      )
      .toEqual([
        ['8 of 22', '7', '1'],
        ['3.5 of 22', '2.5', '1'],
        ['4 of 14', '4', 'Not due'],
      ]);
  },
);
