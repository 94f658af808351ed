import { allOf, counted, plural } from '../../common/counted.ts';

const names = (list: readonly string[]): string => allOf(list.map((name) => `\`${name}\``));

export const kindMessages = {
  predict: {
    label: 'Your prediction',
    unanswered: {
      number: 'Type a number first, such as 12.',
      text: 'Type your prediction first.',
      value: 'Type your prediction first.',
      lines: 'Type what it prints first.',
      choice: 'Choose an answer first.',
      sequence: 'Build your list first.',
    },
    right: 'That is what the program does.',
    wrong: 'The program does something else.',
    layout:
      'Those are the right values, but they are not laid out as it prints them. Each print makes one line, with a space and no comma between its values.',
    startsWell: (count: number): string =>
      `${plural(count, 'The first is', `The first ${count} are`)} right. Look again from there on.`,
  },
  machine: {
    verbs: { calls: { push: 'Call', pop: 'Return' }, stack: { push: 'Push', pop: 'Pop' } },
    unanswered: 'Do the first thing that the machine does.',
    soFar: (done: number, all: number): string => `That is ${done} of ${all}. What comes next?`,
    right: 'You did just what the machine does.',
    over: 'The exercise ended with the action before this one.',
    wrongVerb: {
      calls: {
        push: 'There is no call here. Follow the top frame to its next line.',
        pop: 'It is too soon to return: there is a call to make first.',
      },
      stack: {
        push: 'Nothing is pushed here. Look again at the top of the stack.',
        pop: 'It is too soon to pop: something is pushed first.',
      },
    },
    wrongFields: (fields: readonly string[]): string =>
      `That is the right thing to do, but look again at ${names(fields)}.`,
  },
  play: {
    unanswered: 'Make a move first.',
    onCourse: (left: number): string => `You can still get there. Moves left: ${left}.`,
    right: (moves: number): string => `You got there in ${counted(moves, 'move')}.`,
    late: (moves: number, most: number): string =>
      `You got there, but in ${moves} moves, not ${most}.`,
    astray: (move: number): string => `Move ${move} is where you left the short way.`,
    lost: (move: number): string => `The goal has been out of reach since move ${move}.`,
    illegal: (move: number): string => `Move ${move} breaks the rules.`,
  },
  order: {
    unanswered: 'Put some lines into the function first.',
    indents:
      'The lines are in the right order, so look at how far each is indented. Choose a line, and use the indent buttons to move it.',
  },
  code: {
    unanswered: 'Write some code first.',
    emptyBody: {
      typescript: '  // Your code goes here.\n}',
      python: '    pass  # Your code goes here.',
    },
    with: (call: string): string => `on ${call}`,
    failed: (where: string, why: string): string => `Your code goes wrong ${where}. ${why}`,
    setAside: 'Your own tests are commented out for the check.',
    firstCall: 'The checker calls it once here, and then again.',
    secondCall: (failure: string): string =>
      `Your function is right the first time that it is called, but not the second. ${failure}\n\nIt keeps something from the earlier call, such as a count or a list. Work the answer out from the arguments alone.`,
    noRecursion: 'The results are right, but no function calls itself. Do it by recursion.',
    shallowRecursion:
      'The results are right, but the calls go no deeper as the input grows. Let the recursion do the work: hand each call a smaller piece.',
    idleRecursion:
      'The results are right, but they stay right with the recursive calls taken out. Build your answer from what those calls do.',
    hasLoop: 'The results are right, but there is a loop. Let the recursion do the repeating.',
    right: (cases: number): string => `Your code works on all ${cases} inputs.`,
  },
  counter: {
    noWalls: 'Add a wall first.',
    tooManyWalls: (most: number): string => `Use at most ${most} new ${plural(most, 'wall')}.`,
    number: (min: number, max: number): string => `Type a whole number from ${min} to ${max}.`,
    numbers: (most: number): string =>
      `Type up to ${most} whole numbers with commas between them, or [] for none.`,
    text: (most: number): string => `Type from 1 to ${most} characters.`,
  },
};
