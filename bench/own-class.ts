// A class that answers a teacher's own Python problem, no two students with the same program.

import type { Assignment } from '../src/lib/classroom/assignment.ts';
import { type HandIn, startHandIn, withAttempt } from '../src/lib/classroom/hand-in.ts';
import { studentsCopy } from '../src/lib/classroom/own-material.ts';
import { runCode } from '../src/lib/engines/node.ts';
import { notebookFromProgram } from '../src/lib/notebook/program-file.ts';
import { exerciseIdOf } from '../src/lib/problems/lesson.ts';
import { soundLesson } from '../src/lib/problems/prepare.ts';

const LESSON = `# %% [markdown]
# Write \`digit_sum\`, which adds up the digits of \`n\`.

# %% role="problem" points="2"
def digit_sum(n):
    ### BEGIN SOLUTION
    return n if n < 10 else n % 10 + digit_sum(n // 10)
    ### END SOLUTION

# %% role="tests"
assert digit_sum(7) == 7
digit_sum(0)
digit_sum(123)
### BEGIN HIDDEN TESTS
for _ in range(10):
    digit_sum(random.randint(1000, 10**6))
### END HIDDEN TESTS
`;

type Program = (n: string, t: string) => string;

const RIGHT: readonly Program[] = [
  (n) => `if ${n} < 10:\n        return ${n}\n    return digit_sum(${n} // 10) + ${n} % 10`,
  (n, t) =>
    `${t} = 0\n    while ${n}:\n        ${t} += ${n} % 10\n        ${n} //= 10\n    return ${t}`,
  (n, t) => `return sum(int(${t}) for ${t} in str(${n}))`,
  (n, t) => `${n}, ${t} = divmod(${n}, 10)\n    return ${t} + (digit_sum(${n}) if ${n} else 0)`,
  (n, t) => `${t} = 0\n    for d in str(${n}):\n        ${t} += ord(d) - 48\n    return ${t}`,
  (n, t) => `${t} = list(map(int, str(${n})))\n    return sum(${t})`,
];

/** It passes only the visible tests; drops a digit; throws; never reaches a base case. */
const WRONG: readonly Program[] = [
  (n, t) => `${t} = ${n} // 10\n    return ${n} % 10 + ${t} % 10 + ${t} // 10`,
  (n, t) =>
    `${t} = 0\n    while ${n} > 9:\n        ${t} += ${n} % 10\n        ${n} //= 10\n    return ${t}`,
  (n, t) => `return sum(${t} for ${t} in str(${n}))`,
  (n, t) => `${t} = ${n} % 10\n    return ${t} + digit_sum(${n} // 10)`,
];

const PROGRAMS = [...RIGHT, ...WRONG];
export const SHARE_RIGHT = RIGHT.length / PROGRAMS.length;

export async function ownAssignment(): Promise<Assignment> {
  const lesson = await soundLesson(notebookFromProgram(LESSON, 'python', 'Digits'), runCode);
  return {
    ...{ id: 'digits', title: 'Digits', note: '', due: null, mode: 'graded', language: 'python' },
    ...{ lessons: [], custom: {}, own: [lesson] },
    exercises: [{ id: exerciseIdOf(lesson, 'digit_sum'), points: 2 }],
  };
}

/** The ten ways take turns, and each student has their own names, so no run is another's. */
export function ownClass(assignment: Assignment, first: number, size: number, at: Date): HandIn[] {
  const copy = studentsCopy(assignment);
  return Array.from({ length: size }, (_, index) => {
    const number = first + index;
    const [n, t] = [`number${number}`, `part${number}`];
    const answer = `def digit_sum(${n}):\n    ${PROGRAMS[number % PROGRAMS.length](n, t)}\n`;
    const handIn = startHandIn(copy, { name: `Student ${number}`, id: `s${number}` }, at);
    return withAttempt(
      handIn,
      copy.exercises[0].id,
      { answer, language: 'python', counts: true },
      at,
    );
  });
}
