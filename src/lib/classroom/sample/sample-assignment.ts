import type { Assignment } from '../assignment.ts';
import type { Due } from '../due.ts';

export const SAMPLE_ID = 'sample-class';

export function sampleAssignment(due: Due): Assignment {
  return {
    id: SAMPLE_ID,
    title: 'Sample class: recursion homework',
    note: '',
    due,
    mode: 'graded',
    language: 'typescript',
    lessons: ['hanoi-recursion'],
    exercises: [
      { id: 'hanoi-recursion/gather', points: 1 },
      { id: 'hanoi-recursion/calls-and-returns', points: 2 },
      { id: 'hanoi-recursion/after-the-return', points: 1 },
      { id: 'hanoi-recursion/every-frame', points: 1 },
      { id: 'hanoi-recursion/order', points: 2 },
      { id: 'hanoi-recursion/mend', points: 3 },
    ],
    custom: {},
  };
}
