import type { Assignment } from '../../../lib/classroom/assignment.ts';
import type { Conflict } from '../../../lib/classroom/class/merge.ts';
import type { Person } from '../../../lib/classroom/grading/people.ts';
import type { Edition } from '../../../lib/classroom/intake/read-hand-ins.ts';

/** Something that only the teacher can settle before files are taken in. */
export type Choice =
  | {
      readonly kind: 'assignment';
      /** The teacher's own file, if it came with the hand-ins. */
      readonly own: Assignment | undefined;
      readonly editions: readonly Edition[];
      /** Whether it is one of several in a pile, which can go on without it. */
      readonly canSkip: boolean;
      readonly answer: (assignment: Assignment | null) => void;
    }
  | {
      readonly kind: 'teachers-file';
      /** The students' copy, which is all that there is. */
      readonly copy: Assignment;
      /** A file that came with the hand-ins, and says that it is the teacher's. */
      readonly own: Assignment | undefined;
      readonly waiting: number;
      readonly canSkip: boolean;
      readonly answer: (teachers: Assignment | null) => void;
    }
  | {
      readonly kind: 'replace-gradebook' | 'update-assignment';
      readonly offered: Assignment;
      /** The edition that is here now. */
      readonly kept: Assignment;
      readonly answer: (takeOffered: boolean) => void;
    }
  | {
      /** `bring-gradebook` may be answered by starting a new one. */
      readonly kind: 'join-class' | 'bring-gradebook';
      readonly assignment: Assignment;
      /** Its students whom the class's roster does not have. */
      readonly lost: readonly Person[];
      readonly answer: (joins: boolean) => void;
    }
  | {
      readonly kind: 'merge-class';
      readonly conflicts: readonly Conflict[];
      /** The parts to take from the file. */
      readonly answer: (chosen: ReadonlySet<string> | 'copy') => void;
    };

/** Puts a choice to the teacher. It gives null if they close it unanswered. */
export type Ask = <Answer>(
  choice: (answer: (given: Answer) => void) => Choice,
) => Promise<Answer | null>;
