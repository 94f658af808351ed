import { type CourseLanguage, LANGUAGES } from '../../languages/languages.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import type { Feedback, Question } from '../building/define.ts';
import type { Edit } from '../building/edits.ts';
import { EXERCISE_LIMITS } from '../building/program.ts';
import { dedent, proseIn, type Source } from '../building/source.ts';
import type { Prose, Variant, Verdict } from '../exercise.ts';
import { CHECKER_DRAWS, type DrawCase, drawCases, sizeOf } from '../judges/drawn-cases.ts';
import type { Case } from '../judges/judge.ts';
import { checker, FEWEST_DEPTHS, loadSourceTools, type Standard, tryEach } from './checker.ts';
import { kindMessages } from './messages.ts';
import { failureOfSecondCall } from './second-call.ts';
import { tryCase } from './try-case.ts';

const messages = kindMessages.code;

/** What ordering, mending and writing have in common: a function, tried on many inputs. */
export interface TrialSpec extends Question {
  readonly entry: string;
  readonly solution: Source;
  /** Chosen to teach, smallest first. Part marks are earned on these. */
  readonly cases: readonly Case[];
  /** Any input that the prompt allows. Code that passes `cases` must pass many of these too. */
  readonly drawCase: DrawCase;
  /** Refuses a function unless recursion does its work. The prompt must ask for that. */
  readonly mustRecurse?: boolean;
  readonly mustNotLoop?: boolean;
  /** Edits of the solution. A learner's code gets the feedback if it fails in just the same way. */
  readonly mistakes: readonly (Feedback & { readonly edit: Edit })[];
  readonly worked: Prose;
}

/** Code that has passed the chosen cases is more likely slow than endless, so it gets more room. */
const DRAWN_LIMITS = { ...EXERCISE_LIMITS, steps: 4 * EXERCISE_LIMITS.steps };

/** Judges code by running it. `baseline` is what the learner starts with, which earns nothing. */
export function trial(
  spec: TrialSpec,
  language: CourseLanguage,
  baseline: string,
): Required<Pick<Variant, 'checkCode' | 'passes'>> {
  const { entry, cases } = spec;
  let drawnCases: Case[] | undefined;
  const drawn = (): Case[] => {
    drawnCases ??= drawCases(spec.drawCase, CHECKER_DRAWS, cases);
    return drawnCases;
  };

  const standard: Standard<Case> = {
    language,
    baseline,
    chosen: cases,
    drawn,
    sizeOf,
    tryCase(code, one, runCode) {
      const limits = cases.includes(one) ? EXERCISE_LIMITS : DRAWN_LIMITS;
      return tryCase({ code, entry, language }, one, runCode, limits);
    },
    trySecondCall: (code, runCode) =>
      failureOfSecondCall({ code, entry, language }, cases, runCode, DRAWN_LIMITS),
    mistakes: spec.mistakes.map(({ edit, message, misconception }) => ({
      code: () => edit(dedent(spec.solution[language]), language),
      message: proseIn(language, message),
      misconception,
    })),
    fewestDepths: spec.mustRecurse ? FEWEST_DEPTHS : undefined,
    mustNotLoop: spec.mustNotLoop,
    right: messages.right,
  };
  const check = checker(standard);

  async function checkCode(answer: string, runCode: RunCode): Promise<Verdict> {
    if (!answer.trim()) return { score: 0, message: messages.unanswered, unfinished: true };
    const { withoutTests } = await loadSourceTools();
    const driver = dedent(cases[0].driver?.[language] ?? '');
    const { spell, syntax } = LANGUAGES[language];
    const needed = withoutTests(answer, language, spell.name(entry), driver);
    const code = needed === answer ? answer : `${needed}\n${syntax.comment} ${messages.setAside}`;
    return check(code, runCode);
  }

  return {
    checkCode,
    async passes(code, runCode, draws) {
      const own = [...cases, ...drawn()];
      const tried = draws ? drawCases(spec.drawCase, draws, own) : own;
      return !(await tryEach(standard, code, tried, runCode)).failure;
    },
  };
}
