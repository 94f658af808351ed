import { assignmentHash, assignmentToFile } from '../../src/lib/classroom/assignment.ts';
import { studentsCopy } from '../../src/lib/classroom/own-material.ts';
import {
  editedCopy,
  ownHandIn,
  RIGHT_ROOT,
  RIGHT_SUM,
  SECRETS,
  SHORT_SUM,
  teachersCopy,
} from '../lib/classroom/own.ts';
import { classTotals, dropPile, makeClass, pileChecked } from './class-page.ts';
import { buttonNamed, upload } from './classroom.ts';
import { expect, expectAccessible, SWEEP, test } from './fixtures.ts';
import {
  giveTeachersFile,
  gradeRow,
  gradeTotal,
  markWritten,
  openGradePage,
} from './grade-page.ts';

const TEACHERS = 'test/formats/assignment-v3.json';
const STUDENTS = 'test/formats/assignment-for-students-v3.json';
const HAND_INS = [
  upload('1.json', ownHandIn(1, { sum: RIGHT_SUM, root: RIGHT_ROOT, why: 'It shrinks.' })),
  upload('2.json', ownHandIn(2, { sum: SHORT_SUM, why: 'It <b>just</b> does.' })),
];

test(
  'hand-ins wait for the teacher’s file, and follow its hidden tests',
  SWEEP,
  async ({ page }) => {
    test.slow();
    await openGradePage(page);
    await dropPile(page, HAND_INS);
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('2 hand-ins are waiting');
    await giveTeachersFile(page, STUDENTS);
    await expect(dialog.getByRole('alert')).toContainText('This is the students’ copy');
    await expectAccessible(page);
    await giveTeachersFile(page, TEACHERS);
    await pileChecked(page, 2);
    await expect(gradeTotal(page, 'Student 02')).toHaveText('0.67');
    await expect(page.getByText('JavaScript and Python')).toBeVisible();
    await expect(page.getByText('The file holds your solutions')).toBeVisible();

    await buttonNamed(gradeRow(page, 'Student 02'), '0.67').click();
    await expect(dialog).toContainText('digitSum(987654)');
    await buttonNamed(dialog, 'Open their program in the player').click();
    await expect(dialog.locator('.grade-replay')).toContainText('987654', { timeout: 60_000 });
    await buttonNamed(dialog, 'Feedback sheet').click();
    const sheet = page.getByRole('article');
    await expect(sheet).toContainText('not all of the hidden ones');
    await expect(sheet).not.toContainText(SECRETS);
    await page.getByLabel('Show each student the hidden test').check();
    await expect(sheet).toContainText('digitSum(987654)');
    await buttonNamed(page, 'Back to the gradebook').click();

    const eased = editedCopy('"39"', '"12"', editedCopy('987654', '93'));
    await page.goto(`teach/grade/${assignmentHash(studentsCopy(eased))}`);
    await dropPile(page, upload('eased.json', assignmentToFile(eased)));
    await buttonNamed(dialog, 'Grade against this edition').click();
    await expect(page.getByText('The grade rose from 0.67 to 2.')).toBeVisible({ timeout: 60_000 });
  },
);

test('written answers are marked by keys, and a class waits for them', SWEEP, async ({ page }) => {
  test.slow();
  await makeClass(
    page,
    'Year 9',
    [1, 2].map((n) => ({ name: `Student 0${n}`, id: `s0${n}` })),
  );
  await dropPile(page, [...HAND_INS, upload('mine.json', assignmentToFile(teachersCopy()))]);
  await buttonNamed(page.getByRole('dialog'), 'Grade with this file').click();
  await pileChecked(page, 2);
  await expect(page.getByText('2 written answers to mark')).toBeVisible();
  await expect.poll(() => classTotals(page)).toMatchObject({ 'Student 01': { total: '5 of 7' } });
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Digits' }).first().click();
  await expect(gradeRow(page, 'Student 01')).toContainText('To mark');
  await markWritten(page, [
    ['Student 01', 1],
    ['Student 02', 0.5, 'Say why.'],
  ]);
  await expect(gradeTotal(page, 'Student 02')).toHaveText('1.17');
  await expect(page.getByText('not final')).toBeHidden();

  await dropPile(
    page,
    upload('3.json', ownHandIn(2, { sum: SHORT_SUM, why: 'n falls.' }, { day: 2 })),
  );
  await expect(page.getByText('has changed since you marked it')).toBeVisible({ timeout: 60_000 });
  await markWritten(page, [['Student 02', '']]);
  await expect(gradeTotal(page, 'Student 02')).toHaveText('1.17');
  await page.getByRole('button', { name: /^Look again/ }).click();
  await expect(page.getByRole('dialog')).toContainText('The secret reason.');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByLabel('Comment to the student')).toHaveValue('Say why.');

  const dialog = page.getByRole('dialog');
  await page.keyboard.type('5');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('gives a bonus. Press Enter again');
  await expect(dialog).not.toContainText('has 5 out of 1');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Student 02 has 5 out of 1');
  await page.keyboard.type('1');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Student 02 has 1 out of 1');
});
