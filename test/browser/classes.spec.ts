import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { assignmentHash, assignmentToFile } from '../../src/lib/classroom/assignment.ts';
import { nextEdition } from '../../src/lib/classroom/editions.ts';
import {
  ASSIGNMENT_FILE,
  assignment,
  CLASS_FILE,
  CODE_FILE,
  GRADEBOOK_FILE,
  handInText,
  programFile,
} from '../lib/classroom/frozen.ts';
import {
  classRow,
  classTotals,
  dropPile,
  giveRoster,
  makeClass,
  openClass,
  pileChecked,
} from './class-page.ts';
import { buttonNamed, downloadFrom, upload } from './classroom.ts';
import { expect, expectAccessible, hydrated, SWEEP, test, typeNumber } from './fixtures.ts';

const students = [1, 2, 3, 4, 5].map((at) => ({ name: `Student 0${at}`, id: `00740${at}` }));
const week2 = { ...assignment, id: 'week-2', title: 'Week 2', due: null };
const resultsOf = (page, name) => expect.poll(async () => (await classTotals(page))[name]?.results);
const saved = async (page, name) => String(await downloadFrom(buttonNamed(page, name)));

test.beforeEach(({ context }) => context.clock.setFixedTime('2027-03-20T09:00:00Z'));

test('a mixed pile is sorted into two classes, totalled and exported', SWEEP, async ({ page }) => {
  test.slow();
  await makeClass(page, 'Period 2', students.slice(3));
  await makeClass(page, '<b>Period 1', students.slice(0, 3));
  const mistyped = { name: 'Student 02', id: '7402' };
  const zip = zipSync({
    'a.json': strToU8(handInText),
    'b.json': strToU8(programFile(mistyped, '')),
    'c.json': strToU8(programFile(students[3], '')),
    'd.json': strToU8(programFile(students[4], '')),
    'e.json': strToU8(programFile(mistyped, '', week2)),
    'f.json': strToU8(programFile(students[0], '', { ...week2, id: 'not-mine', title: 'Mine' })),
  });
  await dropPile(page, [
    upload('pile.zip', zip),
    upload('week-2.json', assignmentToFile(week2)),
    upload('essay.txt', 'Sorry.'),
  ]);
  // None is known here, and one student could have sent both of Week 2's files.
  await expect(page.getByRole('dialog')).toContainText(assignment.title);
  await buttonNamed(page, 'Grade against this').click();
  await expect(page.getByRole('dialog')).toContainText(/A student could have sent it.*Week 2/);
  await buttonNamed(page, 'Grade against this').click();
  await expect(page.getByRole('dialog')).toContainText('Mine');
  await buttonNamed(page, 'Leave this one out').click();
  await pileChecked(page, 3);
  const report = page.getByRole('region', { name: 'Where the hand-ins went' });
  await expect(report).toContainText(/Period 2\s*Added 2\..*Mine Left out 1 hand-in.*essay\.txt/);
  await expectAccessible(page);

  await buttonNamed(page, 'It is Student 02 (007402)').click();
  await expect
    .poll(() => classTotals(page))
    .toEqual({
      'Student 01': { total: '6 of 20', isBehind: true, results: ['6', 'Missing'] },
      'Student 02': { total: '0 of 20', isBehind: true, results: ['0', '0'] },
      'Student 03': { total: '0 of 20', isBehind: true, results: ['Missing', 'Missing'] },
    });

  await classRow(page, 'Student 01').getByRole('link', { name: 'Missing' }).click();
  await page.getByRole('dialog').getByLabel('Excuse this student').check();
  await page.goBack();
  await expect
    .poll(async () => (await classTotals(page))['Student 01'])
    .toEqual({ total: '6 of 10', isBehind: false, results: ['6', 'Excused'] });
  expect((await saved(page, 'CSV for Canvas')).trim().split('\r\n').slice(2)).toEqual([
    'Student 01,,007401,,,6,EX',
    'Student 02,,007402,,,0,0',
  ]);

  await buttonNamed(page, 'Settings').click();
  await typeNumber(page.getByLabel('A total under this percentage'), 75);
  await expect(page.getByText('a total under 75%')).toBeVisible();
  await page.reload();
  await expect(classRow(page, 'Student 01')).toContainText('Behind under 75%');
  await buttonNamed(page, 'Student 01').press('Enter');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link', { name: assignment.title }).press('Enter');
  await expect(page.getByRole('dialog', { name: 'Student 01 (007401)' })).toContainText(
    '6 out of 10',
  );

  await openClass(page, 'Period 2');
  await pileChecked(page, 2);
  expect(Object.keys(await classTotals(page))).toEqual(['Student 04', 'Student 05']);
});

test('an older file never replaces newer work unasked', SWEEP, async ({ page, context }) => {
  const openFile = async (file) => {
    await page.goto('teach/classes/');
    await hydrated(page);
    await page.getByLabel('Choose a class file').setInputFiles(file);
  };
  await openFile(CLASS_FILE);
  await resultsOf(page, 'Student 02').toEqual(['Missing', '5']);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('link', { name: 'Week 2' }).click();
  await giveRoster(page, students.slice(0, 4));
  await expect(buttonNamed(other, 'Student 04')).toBeVisible();
  await dropPile(other, upload('a.json', programFile(students[2], '')));
  await expect(other.getByRole('heading', { level: 1 })).toHaveText(assignment.title);
  await resultsOf(page, 'Student 03').toEqual(['0', 'Missing']);
  await other.close();
  const newer = upload('class.json', await saved(page, 'Save the class to a file'));

  await openFile(CLASS_FILE);
  await expect(
    page.getByRole('radio', { name: /^Keep this browser’s Newer/, checked: true }),
  ).toHaveCount(2);
  await expectAccessible(page);
  await buttonNamed(page, 'Open with these choices').click();
  await resultsOf(page, 'Student 03').toEqual(['0', 'Missing']);

  await buttonNamed(page, 'Settings').click();
  await buttonNamed(page, 'Erase this class').click();
  await buttonNamed(page, 'Erase it').click();
  await expect(page.getByRole('heading', { name: 'Your classes' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Year 9, period 2' })).toHaveCount(0);
  await page.goto('teach/grade/');
  await hydrated(page);
  await dropPile(page, newer);
  await resultsOf(page, 'Student 04').toEqual(['Missing', 'Missing']);
});

test('an old gradebook joins a class with its marks, and can leave', SWEEP, async ({ page }) => {
  await page.goto('teach/grade/');
  await hydrated(page);
  await dropPile(page, GRADEBOOK_FILE);
  const total = page
    .getByRole('row', { name: /^Student 01/ })
    .getByRole('cell')
    .nth(1);
  const before = await total.textContent();

  await makeClass(page, 'Period 1', students.slice(0, 2));
  await page.getByText('Paste codes instead').click();
  await page.getByLabel('Any number of hand-in codes').fill(readFileSync(CODE_FILE, 'utf8'));
  await buttonNamed(page, 'Read the codes').click();
  await buttonNamed(page, 'Bring it into the class').click();
  await expect(page.getByText('Already here: 1.')).toBeVisible();
  await resultsOf(page, 'Student 01').toEqual([before]);

  await buttonNamed(page, 'Assignments').click();
  await buttonNamed(page, `Take out ${assignment.title}`).click();
  await buttonNamed(page, 'Keep the gradebook').click();
  await buttonNamed(page, `Add ${assignment.title}`).click();
  await page.getByRole('region', { name: 'In this class' }).getByRole('link').click();
  await expect(total).toHaveText(before);
  await page.getByRole('link', { name: 'Period 1' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test(
  'an edit reaches each class that has the assignment, with a notice',
  SWEEP,
  async ({ page }) => {
    await makeClass(page, 'Period 2', students.slice(3));
    await dropPile(page, [ASSIGNMENT_FILE]);
    await resultsOf(page, 'Student 04').toEqual(['Not collected']);
    await makeClass(page, 'Period 1', students.slice(0, 2));
    await dropPile(page, upload('a.json', handInText));
    await resultsOf(page, 'Student 01').toEqual(['6']);

    const exercises = assignment.exercises.map(({ id, points }) => ({ id, points: 2 * points }));
    const edited = nextEdition({ ...assignment, exercises }, [assignment], new Date());
    await page.goto(`teach/grade/${assignmentHash(edited)}`);
    await buttonNamed(page, 'Grade against this edition').click();
    await expect(page.getByRole('region', { name: 'Where the hand-ins went' })).toContainText(
      /Period 1.*Period 2/,
    );
    await openClass(page, 'Period 1');
    await resultsOf(page, 'Student 01').toEqual(['12']);
    await expect(page.getByText('1 grade changed')).toBeVisible();
    await openClass(page, 'Period 2');
    await expect(page.getByRole('columnheader', { name: /of 20$/ })).toBeVisible();
  },
);

test('with storage blocked a class works, and saves to a file', SWEEP, async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await makeClass(page, 'Period 1', students.slice(0, 2));
  await dropPile(page, upload('a.json', handInText));
  await buttonNamed(page, 'Grade against this').click();
  await pileChecked(page, 1);
  await classRow(page, 'Student 01').getByRole('link').click();
  await expect(page.getByRole('dialog')).toContainText('6 out of 10');
  await page.goBack();
  await expect(page.getByText('Not saved in this browser')).toBeVisible();
  const { gradebooks } = JSON.parse(await saved(page, 'Save the class to a file'));
  expect(gradebooks[0].submissions).toHaveLength(1);
});
