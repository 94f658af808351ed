import type { ExerciseStatus, Tally } from '../../lib/classroom/in-progress/progress.ts';
import type { Student } from '../../lib/classroom/student.ts';
import { counted, plural } from '../../lib/common/counted.ts';

const rounded = (points: number): number => Math.round(points * 100) / 100;

export const messages = {
  assignment: 'Assignment',
  mode: { practice: 'Practice', graded: 'Graded' },
  modeMeans: {
    practice: 'You have hints and worked answers, and your best try counts.',
    graded:
      'Your own questions have no hints or worked answers, and a prediction is checked once. ' +
      'You can practise on another question first, with all the help you like.',
  },
  ownModeMeans: {
    practice: 'You can check each answer as often as you like, and your best try counts.',
    graded: 'You can check code as often as you like, and a prediction once. Your best try counts.',
  },
  due: (when: string): string => `Due ${when}`,
  overdue: (when: string): string => `Was due ${when}`,
  exercises: (n: number): string => counted(n, 'exercise'),
  points: (n: number): string => counted(rounded(n), 'point'),
  language: {
    only: (name: string): string => `${name} only`,
    inBook: (name: string): string => `${name} for the book’s exercises`,
    chosen: (name: string): string => `In ${name}: your choice`,
  },

  framed: {
    why: 'This page is inside another site. Your browser may forget work done here when you close it, as Safari does, or keep it apart from work done elsewhere.',
    open: 'Open in its own tab',
    begun: 'Already worked here? Sign in below, and take your work along with “Continue at home”.',
  },

  open: {
    title: 'Open an assignment',
    lede: 'Your teacher gave you a link or a file. To carry on with work from another device, open the file or code that you saved there.',
    elsewhere: 'I started this on another device',
    paste: 'Or paste a link or a code',
    onDevice: 'Started on this device',
    checking: 'your saved answers',
  },

  who: {
    title: 'Who are you?',
    name: 'Your name',
    id: 'Your id',
    idHelp: 'The one that your teacher asked for, such as your student number or school email.',
    next: 'Continue',
    confirm: 'Is this right?',
    why: 'Your questions are made from your id, so it cannot be changed once you start.',
    returning: 'Work under this id is saved here. You will carry on with it.',
    start: 'Yes, start',
    change: 'Change it',
    private:
      'Nothing is sent anywhere. Your work is kept in this browser, which may clear it, so save a file with “Continue at home” before you leave.',
    other: {
      title: 'Is this your id?',
      why: ({ name, id }: Student, other: string): string =>
        `The work saved here under the id ${id} is signed “${other}”, and you gave the name “${name}”. It may be a classmate’s.`,
      change: 'Change the id',
      ifYours: 'If the id and the work are yours, choose the name to hand it in under.',
      carryOn: (name: string): string => `Carry on as ${name}`,
    },
    workingAs: 'Working as',
    leave: 'Not you?',
  },

  preview: 'This is a preview, as a student sees it. Nothing that you do here is saved.',
  previewStudent: { name: 'Preview', id: 'preview' },

  checklist: 'Lessons and exercises',
  progress: ({ total, answered }: Tally): string =>
    answered === total ? `All ${total} answered` : `${total - answered} of ${total} left`,
  score: ({ points, maxPoints }: Tally): string =>
    `${rounded(points)} of ${counted(rounded(maxPoints), 'point')}`,
  pending: (points: number): string =>
    `Up to ${rounded(points)} more ${plural(points, 'point')} once your teacher has marked your work.`,
  status: {
    new: 'not started',
    unchecked: 'not checked yet',
    tried: 'not right yet',
    passed: 'right',
    passedSoFar: 'right so far, with hidden tests to come',
    forTeacher: 'for your teacher',
  } satisfies Record<ExerciseStatus, string>,
  statusNotes: { passedSoFar: 'so far', forTeacher: 'for your teacher' } as Partial<
    Record<ExerciseStatus, string>
  >,
  itemKinds: { problem: 'Problem', question: 'Question', written: 'Written answer' },
  statusOf: (kind: string, status: string): string => `${kind}: ${status}`,
  results: 'Results',
  result: (index: number, status: string): string => `Number ${index + 1}: ${status}`,
  read: 'Read the lesson',
  readNamed: (title: string): string => `Read “${title}”`,
  minutes: (n: number): string => `${n} min`,
  place: (index: number, total: number): string => `Question ${index + 1} of ${total}`,
  previous: 'Previous',
  next: 'Next',
  earlierEdition:
    'Your teacher has changed the assignment since you began this question. You keep the question that you were given.',
  answerIn: (language: string): string => `Answer in ${language} instead`,
  answeredIn: (language: string): string =>
    `Your best answer so far is in ${language}, and it counts unless you do as well here.`,
  theExercise: 'the exercise',
  theAssignment: 'the assignment',
  unknownExercise: (id: string): string =>
    `This copy of Stackbook has no exercise “${id}”. Reload the page, and tell your teacher if it is still missing.`,

  theLesson: 'the lesson',
  answer: (title: string): string => `Answer “${title}”`,
  yourCode: (cell: string): string => `${cell} · your answer so far`,
  notKept: 'You can change and run the examples. Your changes last until you close the lesson.',
  damagedExercise:
    'This exercise is damaged, and cannot be shown. Tell your teacher, and carry on with the others.',
  back: 'Back to the assignment',
  doYours: (title: string): string => `Do your own version of “${title}”`,

  save: {
    handIn: {
      title: 'Hand in',
      how: 'Save this file and give it to your teacher in your usual way. Where files are not accepted, paste the code instead. This page sends nothing itself.',
    },
    later: {
      title: 'Continue at home',
      how: 'Save this file, or copy the code, and send it to yourself. On the other device, open the assignment and choose “I started this on another device”.',
    },
    keptHere:
      'Your work is in this browser only. Safari may delete it after seven days without a visit, and a school computer may do so sooner. Only a saved file is sure to last.',
    unanswered: (n: number): string =>
      `${counted(n, 'exercise')} still ${plural(n, 'has', 'have')} no answer.`,
    unchecked: (titles: string[]): string =>
      `Only checked answers count. You have not checked: ${titles.join('; ')}.`,
    written: 'Your written answers are included, as you last typed them.',
    file: 'Save the file',
    saved: (name: string): string => `Saved as ${name}. Look in your downloads.`,
    copy: 'Copy the code',
    code: 'Code',
    close: 'Close',
  },

  platform: {
    saving:
      'Each answer goes to your learning platform as you check it. Close this when you are done.',
    notSaving:
      'Your learning platform did not take that answer. Check your connection and that you are still signed in: the next answer sends everything again.',
    missing:
      'No learning platform was found around this page, so no score is being reported. You can still do the work and hand it in as a file.',
  },
};
