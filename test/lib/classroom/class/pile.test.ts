import { describe, expect, test } from 'vitest';
import { assignmentToFile } from '../../../../src/lib/classroom/assignment.ts';
import { shareOut } from '../../../../src/lib/classroom/class/share-out.ts';
import { sortFiles } from '../../../../src/lib/classroom/grading/sort-files.ts';
import { inputFile } from '../../../../src/lib/classroom/intake/input-files.ts';
import { sortPile } from '../../../../src/lib/classroom/intake/pile.ts';
import { bookOf, classOf, ROSTER, week, work } from '../term.ts';

const [one, two] = [week(1), week(2)];
const loose = (set, number) => ({ path: `${set.id}-${number}.json`, handIn: work(set, number) });
const fromCanvas = (zip, set, number) => ({
  path: `${zip}/student0${number}_5${number}_9000${number}_${set.id}.json`,
  handIn: work(set, number),
});
const unreadable = (path) => ({ path, reason: ['notAHandIn'] });
const idsIn = ({ found }) => found.map(({ handIn }) => handIn.student.id).join();
const sorted = (found, refused = []) =>
  sortPile({ found, refused }).batches.map((batch) => [batch.assignmentId, idsIn(batch)]);

test('a mixed pile is sorted by assignment, the largest first', () => {
  expect(sorted([loose(one, 1), loose(two, 2), loose(two, 3)])).toEqual([
    ['week-2', '102,103'],
    ['week-1', '101'],
  ]);
});

test('the odd file in a platform’s download stays with it, but a second assignment does not', () => {
  const download = [1, 2, 3].map((number) => fromCanvas('a.zip', two, number));
  expect(sorted([...download, fromCanvas('a.zip', one, 4)])).toEqual([
    ['week-2', '101,102,103,104'],
  ]);
  expect(sorted([...download, fromCanvas('b.zip', one, 4)])[1]).toEqual(['week-1', '104']);
  const both = [...download, fromCanvas('a.zip', one, 1), fromCanvas('a.zip', one, 2)];
  expect(sorted(both)[1]).toEqual(['week-1', '101,102']);
});

test('a file that cannot be read goes with its download, or else with none', () => {
  const [inZip, alone] = ['b.zip/student03_53_90003_a.pdf', 'a.pdf'].map(unreadable);
  const found = [fromCanvas('a.zip', one, 1), fromCanvas('b.zip', two, 2)];
  const pile = sortPile({ found, refused: [inZip, alone] });
  expect([...pile.batches, pile].map(({ refused }) => refused)).toEqual([[], [inZip], [alone]]);
  expect(sortPile({ found: [found[0]], refused: [alone] }).batches[0].refused).toEqual([alone]);
});

test('a pile may hold the teacher’s file for each assignment, but one only', async () => {
  const files = [one, two, { ...one, title: 'Forged' }].map((set, index) =>
    inputFile(`${index}.json`, assignmentToFile(set)),
  );
  expect(await sortFiles(files)).toEqual({ assignments: [one, two], handIns: [files[2]] });
});

describe('one assignment in two classes', () => {
  const named = (id, ...parts) => ({ ...classOf(...parts).schoolClass, id });
  const OTHER = 'Name,ID\nStudent 04,104\nStudent 05,105\nStudent 06,106';
  const [a, b] = [named('a', ROSTER), named('b', OTHER)];
  const shared = (numbers, droppedOn, classes = [a, b]) => {
    const found = numbers.map((number) => loose(one, number));
    const shares = shareOut({ assignmentId: one.id, found, refused: [] }, classes, droppedOn);
    return Object.fromEntries(shares.map((share) => [share.classId, idsIn(share)]));
  };

  test('each hand-in goes to its student’s class, and a stranger’s to where it was dropped', () => {
    expect(shared([1, 4, 5, 9], 'a')).toEqual({ a: '101,109', b: '104,105' });
    expect(shared([1, 2, 4, 5, 6, 9], null)).toEqual({ a: '101,102', b: '104,105,106,109' });
  });

  test('one hand-in does not set an assignment to another class', () => {
    expect(shared([1, 4], 'a')).toEqual({ a: '101,104' });
    expect(shared([1, 4], 'a', [a, named('b', OTHER, bookOf(one))])).toEqual({
      a: '101',
      b: '104',
    });
  });

  test('a student of both goes to the class at hand, or to the one that was set the work', () => {
    const twin = named('b', ROSTER, bookOf(one));
    expect(shared([1, 2], 'a', [a, twin])).toEqual({ a: '101,102' });
    expect(shared([1, 2], null, [a, twin])).toEqual({ b: '101,102' });
  });

  test('a class with no roster keeps all, and a class of strangers joins none', () => {
    expect(shared([4, 5], 'a', [named('a', null), b])).toEqual({ a: '104,105' });
    expect(shared([1, 7, 8, 9], null)).toEqual({ null: '101,107,108,109' });
  });
});
