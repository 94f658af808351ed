import type { Json } from '../../trace/values.ts';
import { builder, type Feedback, type Question } from '../building/define.ts';
import { samePlain } from '../building/plain.ts';
import { evidenceOf, once, type Program, readProgram } from '../building/program.ts';
import type { RunReader } from '../building/run-reader.ts';
import { dedent } from '../building/source.ts';
import type { Mistake, Prose } from '../exercise.ts';
import type { Diagram, MachineAction, MachineTask } from '../task.ts';
import { actionText, fieldsOf, readAction, readActions, stackAfter } from './machine-actions.ts';
import type { Follow, MachineEvent } from './machine-follow.ts';
import { kindMessages } from './messages.ts';

const messages = kindMessages.machine;

/** The moment before one action. */
export interface Turn {
  /** What the machine does now. */
  readonly right: MachineAction;
  /** What it did last; null at the first turn. */
  readonly last: MachineAction | null;
  /** Bottom first, each frame as its fields' values. */
  readonly stack: readonly Json[][];
}

/** A wrong action at some turn. */
export type Slip = Feedback & { readonly action: MachineAction };

export interface MachineSpec extends Question {
  readonly program: Program;
  readonly follow: Follow;
  /** Leaves the program's code out of the question. */
  readonly hideListing?: boolean;
  /** Stops after so many actions, where the run has more. */
  readonly mostActions?: number;
  /** Redraws the diagram for the learner's stack. */
  readonly diagramFor?: (stack: readonly Json[][]) => Diagram;
  /** Asked at every turn; `false` for one that does not apply. */
  readonly mistakes: (turn: Turn) => readonly (Slip | false)[];
  readonly worked: Prose;
}

function nudge(task: MachineTask, given: MachineAction, right: MachineAction): Prose {
  if (given[0] !== right[0]) return messages.wrongVerb[task.callee ? 'calls' : 'stack'][given[0]];
  const wrong = fieldsOf(task, right[0]).filter((_field, at) => given[at + 1] !== right[at + 1]);
  return messages.wrongFields(wrong.map(({ name }) => name));
}

export const machine = builder<MachineSpec, MachineTask>('machine', (spec, language) => {
  const { program, follow, diagramFor } = spec;
  const { callee, fields, result } = follow;
  const task: MachineTask = {
    kind: 'machine',
    callee,
    fields,
    result,
    ...(spec.isAsWritten && { isAsWritten: true }),
  };
  const eventsIn = (run: RunReader): MachineEvent[] =>
    follow.events(run).slice(0, spec.mostActions);
  const evidenceAt = (turn: number) =>
    evidenceOf(program, language, (run) => eventsIn(run)[turn].step);

  const rightActions = once(async (runCode) => {
    const events = eventsIn(await readProgram(program, runCode));
    const actions = readActions(
      task,
      events.map(({ action }) => action),
    );
    const impossible = events[actions.length];
    if (impossible) throw new Error(`A learner cannot do: ${impossible.action.join(' ')}.`);
    return actions;
  });

  function slipsAt(actions: MachineAction[], turn: number): Slip[] {
    const right = actions[turn];
    const stack = stackAfter(actions.slice(0, turn));
    return spec.mistakes({ right, last: actions[turn - 1] ?? null, stack }).flatMap((slip) => {
      const action = slip && readAction(task, slip.action);
      return slip && action && !samePlain(action, right) ? [{ ...slip, action }] : [];
    });
  }

  return {
    listing: spec.hideListing ? undefined : dedent(program.source[language]),
    task,
    starter: [],
    diagramAfter: diagramFor && ((answer) => diagramFor(stackAfter(readActions(task, answer)))),
    solve: async (runCode) => ({ answer: await rightActions(runCode), worked: spec.worked }),
    describe: (answer) => ({
      text: readActions(task, answer)
        .map((action) => actionText(task, action, language))
        .join('\n'),
      isCode: true,
    }),
    async mistakes(runCode) {
      const actions = await rightActions(runCode);
      const byMessage = new Map<Prose, Mistake>();
      for (let turn = 0; turn < actions.length; turn++) {
        const slips = slipsAt(actions, turn);
        for (const slip of slips) {
          const { action, message, misconception } = slip;
          const heard = slips.find((other) => samePlain(other.action, action)) === slip;
          if (!heard || byMessage.has(message)) continue;
          byMessage.set(message, {
            answer: [...actions.slice(0, turn), action],
            message,
            misconception,
          });
        }
      }
      return [...byMessage.values()];
    },
    async check(answer, runCode) {
      const given = readActions(task, answer);
      if (given.length === 0) return { score: 0, message: messages.unanswered, unfinished: true };
      const actions = await rightActions(runCode);
      const turn = actions.findIndex((action, at) => !samePlain(action, given[at]));
      if (turn < 0 && given.length > actions.length) return { score: 0, message: messages.over };
      if (turn < 0) {
        return { score: 1, message: messages.right, evidence: evidenceAt(actions.length - 1) };
      }
      const score = turn / actions.length;
      if (turn === given.length) {
        return { score, message: messages.soFar(turn, actions.length), unfinished: true };
      }
      const slip = slipsAt(actions, turn).find(({ action }) => samePlain(action, given[turn]));
      return {
        score,
        message: slip?.message ?? nudge(task, given[turn], actions[turn]),
        misconception: slip?.misconception,
        evidence: evidenceAt(turn),
      };
    },
  };
});
