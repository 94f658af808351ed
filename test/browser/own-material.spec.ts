import { readAssignment } from '../../src/lib/classroom/assignment.ts';
import { readHandIn, recordOf } from '../../src/lib/classroom/hand-in.ts';
import { fromLinkCode } from '../../src/lib/common/text-code.ts';
import { LESSON, RIGHT_ROOT, RIGHT_SUM, SECRETS, SHORT_SUM, sample } from '../lib/classroom/own.ts';
import { buttonNamed, downloadFrom, questionOn, signIn, upload } from './classroom.ts';
import { expect, expectAccessible, SWEEP, test } from './fixtures.ts';
import { write } from './notebook-page.ts';
import {
  answerProblem,
  checklist,
  chooseLessonFile,
  goToExercise,
  lessonsReady,
  makeLink,
  openAssignmentFile,
  ownLessons,
  typeWritten,
} from './own-material.ts';
import { startPlatform } from './scorm-platform.ts';

const SUM = 'Add the digits';
const ROOT = 'Down to one digit';
const WHY = 'In your own words';
const TEACHERS_FILE = sample('assignment-v3.json');

const decoded = (link) => JSON.stringify(fromLinkCode(link.split('#assignment=')[1]));

/** All that a student's browser holds, with any assignment in its address decoded. */
async function heldBy(page) {
  const stored = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, history.state]),
  );
  return stored + decoded(page.url());
}

async function handIn(page) {
  await buttonNamed(page, 'Hand in').click();
  const file = String(await downloadFrom(buttonNamed(page, 'Save the file')));
  await buttonNamed(page, 'Copy the code').click();
  const code = await page.getByRole('textbox', { name: 'Code', exact: true }).inputValue();
  await buttonNamed(page, 'Close').click();
  return { file, code };
}

async function otherDevice(browser, address) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(address);
  return page;
}

test(
  'a graded problem’s solution and hidden tests are nowhere in what students receive',
  SWEEP,
  async ({ page, browser }) => {
    test.slow();
    await page.goto('teach/');
    await chooseLessonFile(page, 'digits.js', LESSON);
    await page.getByRole('radio', { name: /^Graded/ }).check();
    const warning = page.getByRole('note', { name: 'What students can read' });
    await expect(warning).toContainText(`The solution of “${SUM}” is given away`);
    await ownLessons(page)
      .getByRole('checkbox', { name: /digitSum/ })
      .uncheck();
    await expect(warning).not.toContainText('given away');
    await expectAccessible(page);

    const link = await makeLink(page);
    const studentsFile = String(await downloadFrom(buttonNamed(page, 'Save the students’ file')));
    const teachersFile = String(await downloadFrom(buttonNamed(page, 'Save the teacher’s file')));
    for (const secret of SECRETS.source.split('|'))
      expect(teachersFile).toMatch(new RegExp(secret));
    const links = await page
      .locator('a[href*="#assignment="]')
      .evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toHaveLength(3);

    const student = await otherDevice(browser, link);
    await signIn(student, 'Student 01', 's01');
    await expect(await answerProblem(student, SUM, SHORT_SUM)).toContainText('Right so far.');
    await expect(student.getByText('0 of 7 points')).toBeVisible();
    await expect(student.getByText('Up to 2 more points')).toBeVisible();
    await expect(buttonNamed(student, 'Show the answer')).toHaveCount(0);
    const { file, code } = await handIn(student);

    // A teacher may post the wrong file.
    const misled = await otherDevice(browser, link.split('#')[0]);
    await misled.getByLabel('Open a file').setInputFiles(upload('a.json', teachersFile));
    await signIn(misled, 'Student 02', 's02');

    const received = [
      ...[link, ...links].map(decoded),
      studentsFile,
      await heldBy(student),
      file,
      JSON.stringify(readHandIn(code)),
      await heldBy(misled),
      (await handIn(misled)).file,
    ];
    for (const text of received) {
      expect(text).toContain('digitSum(12)');
      expect(text).not.toMatch(SECRETS);
    }

    await openAssignmentFile(page, studentsFile);
    await expect(page.getByText('which never replaces yours')).toBeVisible();
    expect(String(await downloadFrom(buttonNamed(page, 'Save the teacher’s file')))).toBe(
      teachersFile,
    );
  },
);

test(
  'a student reads a teacher’s lesson, answers it, and carries on at home',
  SWEEP,
  async ({ page, browser }) => {
    test.slow();
    await page.goto('assignment/');
    await page
      .getByLabel('Open a file')
      .setInputFiles(upload('a.json', sample('assignment-for-students-v3.json')));
    await signIn(page, 'Student 01', 's01');
    await expect(page.getByText('Question 1 of 5')).toContainText('JavaScript');
    await answerProblem(page, ROOT, RIGHT_ROOT);
    const root = checklist(page).getByRole('button', { name: ROOT });
    await expect(root).toContainText('not right yet');
    await answerProblem(page, SUM, SHORT_SUM);
    await answerProblem(page, SUM, RIGHT_SUM);
    await expect(root).toContainText(': right', { timeout: 60_000 });
    await expect(page.getByText('Your teacher has changed')).toHaveCount(0);

    await page.getByRole('button', { name: /^Read “/ }).click();
    const example = page.getByRole('dialog').getByRole('group', { name: 'Cell 1', exact: true });
    await example.getByRole('button', { name: /^Run/ }).click();
    await expect(example.getByRole('button', { name: 'Go to end' })).toBeVisible({
      timeout: 60_000,
    });
    await expectAccessible(page);
    await buttonNamed(page, `Answer “${ROOT}”`).click();
    await expect(questionOn(page)).toContainText(ROOT);
    await expect(await answerProblem(page, ROOT, RIGHT_ROOT)).toContainText('Right.');
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('notebook');

    const card = await typeWritten(page, WHY, 'It gets');
    await expect(page.getByText('2 of 5 left')).toBeVisible();
    await expect(page.getByText('Up to 3 more points')).toBeVisible();
    await buttonNamed(card, 'Save answer').click();
    await expect(checklist(page).getByRole('button', { name: WHY })).toContainText(
      'for your teacher',
    );
    await typeWritten(page, WHY, 'It gets smaller.');
    const { file } = await handIn(page);
    const answerTo = (name) => recordOf(readHandIn(file), `own-abc/${name}`).answer;
    expect(['digitSum', 'why'].map(answerTo)).toEqual([RIGHT_SUM, 'It gets smaller.']);

    const home = await otherDevice(browser, page.url().split('#')[0]);
    await home.getByLabel('Open a file').setInputFiles(upload('work.json', file));
    await expect(home.getByText('3 of 8 points')).toBeVisible({ timeout: 60_000 });
    await expect(home.getByText('Up to 3 more points')).toBeVisible();
    await expect((await goToExercise(home, WHY)).getByRole('textbox')).toHaveValue(
      'It gets smaller.',
    );
  },
);

test(
  'a colleague edits the lesson in a teacher’s file, and Edit takes it up',
  SWEEP,
  async ({ page }) => {
    test.slow();
    await page.goto('teach/');
    await openAssignmentFile(page, sample('assignment-for-students-v3.json'));
    await expect(page.getByRole('alert')).toContainText('Open the teacher’s file');
    await openAssignmentFile(page, TEACHERS_FILE);
    await page.getByRole('link', { name: 'Make a worksheet' }).click();
    await expect(page.getByRole('article', { name: 'Key to variant A' })).toContainText(
      'secretRest',
      { timeout: 60_000 },
    );
    const sheet = page.getByRole('article', { name: 'Variant A', exact: true });
    await expect(sheet).toContainText('digitSum(12)');
    await expect(sheet).not.toContainText(SECRETS);
    await page.goBack();

    await buttonNamed(page, 'Edit').click();
    await ownLessons(page)
      .getByRole('button', { name: /exercises/ })
      .click();
    await page.getByRole('link', { name: 'Edit the lesson' }).click();
    await expect(page).toHaveURL(/notebook\/#saved=abc/);
    await write(page, 5, 'root(99);\nroot(1234);');
    await page.goBack();
    await expect(page.getByText('now takes the new version')).toBeVisible({ timeout: 60_000 });
    await expect(
      page.getByText('The tests or starter of “Down to one digit” differ.'),
    ).toBeVisible();
    expect(decoded(await makeLink(page))).toContain('root(1234)');

    await buttonNamed(page, 'Edit').click();
    await ownLessons(page)
      .getByRole('button', { name: /exercises/ })
      .click();
    const replace = (text) =>
      page.getByLabel('Replace it from a file').setInputFiles(upload('digits.js', text));
    await replace(LESSON.replace('root(99)', 'root(missing)'));
    await expect(page.getByText('keeps the version that it had')).toBeVisible({ timeout: 60_000 });
    await expect(ownLessons(page).getByRole('alert')).toContainText('Cell 5');
    await replace(LESSON.replace('root(99)', 'root(4321)'));
    await expect(page.getByText('now takes the new version')).toBeVisible({ timeout: 60_000 });
    expect(decoded(await makeLink(page))).toContain('root(4321)');

    await page.goto('teach/#own=abc');
    await lessonsReady(page);
    await ownLessons(page)
      .getByRole('checkbox', { name: new RegExp(`^${SUM}`) })
      .uncheck();
    const root = ownLessons(page).getByRole('checkbox', { name: new RegExp(`^${ROOT}`) });
    await expect(root).not.toBeChecked();
    await root.check();
    await page.getByRole('checkbox', { name: 'Give students my solutions' }).check();
    const given = readAssignment(await makeLink(page));
    expect(given.exercises.map(({ id }) => id)).toContain('own-abc/digitSum');
    expect(JSON.stringify(given)).toContain('secretRest');
  },
);

test(
  'a package runs a teacher’s Python problem with its hidden tests',
  SWEEP,
  async ({ page, context }) => {
    test.slow();
    const python = [];
    context.on('request', (request) => request.url().includes('/python/') && python.push(request));
    await page.goto('teach/');
    await expect(page.getByRole('link', { name: 'Write a problem' })).toBeVisible();
    expect(python).toEqual([]);
    await chooseLessonFile(
      page,
      'double.py',
      `# %% role="problem"
def double(n):
    return 2 * n
# %% role="tests"
double(2)
### BEGIN HIDDEN TESTS
double(5)
### END HIDDEN TESTS
# %% [markdown] role="written"
# Why?
`,
    );
    await makeLink(page);
    await expect(page.getByText('carries your 1 hidden test')).toBeVisible();
    await expect(page.getByText('1 written answer is left out')).toBeVisible();
    const platform = await startPlatform(
      await downloadFrom(buttonNamed(page, 'Save a SCORM package')),
    );
    try {
      await page.goto(platform.url);
      const frame = page.frameLocator('iframe');
      const answer = (code) => answerProblem(frame, 'double', `def double(n):\n    return ${code}`);
      await expect(await answer('n * n')).toContainText('Not yet');
      await expect(await answer('n + n')).toContainText('Right.');
      await expect
        .poll(() => platform.cmi.core)
        .toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });
      await frame.getByRole('button', { name: /^Read “/ }).click();
      await expect(buttonNamed(frame, 'Answer “double”')).toBeVisible();
      expect(platform.missing).toEqual([]);
    } finally {
      platform.stop();
    }
  },
);
