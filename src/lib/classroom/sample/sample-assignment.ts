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
    exercises: [],
    custom: {},
  };
}
