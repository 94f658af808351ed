import { allOf, counted, plural } from '../../../lib/common/counted.ts';

export const messages = {
  title: 'Worksheet',
  noAssignment: 'A worksheet is made from an assignment. Make or open one first.',
  assign: 'Go to Assign',
  variants: 'Variants',
  show: 'Include',
  parts: { both: 'Worksheets and key', sheets: 'Worksheets', key: 'Key' },
  print: 'Print',
  help: 'Each variant, and each key, starts a new page. They differ from the questions that students get on screen, though code to write is much the same in all.',
  questions: 'the questions',
  variant: (letter: string): string => `Variant ${letter}`,
  key: (letter: string): string => `Key to variant ${letter}`,
  given: (numbers: readonly number[]): string =>
    `Code that you may call in ${plural(numbers.length, 'question')} ${allOf(numbers.map(String))}`,
  noAnswer: 'There is no model answer here.',
  studentsCopy:
    'This is the students’ copy, so the key lacks the teacher’s solutions. For a whole key, open the teacher’s file on the Assign page.',
  teachersKey:
    'The key holds your solutions, and is for you only. The worksheets hold no hidden test.',
  name: 'Name',
  date: 'Date',
  points: (n: number): string => counted(n, 'point'),
};
