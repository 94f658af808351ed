import { LANGUAGES } from '../../languages/languages.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import { literalOf } from '../building/plain.ts';
import type { EXERCISE_LIMITS } from '../building/program.ts';
import type { Case } from '../judges/judge.ts';
import type { Failure } from './checker.ts';
import { kindMessages } from './messages.ts';
import { type Attempt, tryCase } from './try-case.ts';

/** The same program, which calls its function once before the checker does. */
function calledOnce(attempt: Attempt, { args }: Case): Attempt {
  const { code, entry, language } = attempt;
  const { spell, syntax } = LANGUAGES[language];
  const values = args.map((arg) => literalOf(arg, language)).join(', ');
  const note = `${syntax.comment} ${kindMessages.code.firstCall}`;
  const call = `${spell.name(entry)}(${values})${syntax.endOfStatement}`;
  return { ...attempt, code: `${code}\n\n${note}\n${call}` };
}

/**
 * Each input has a fresh run, which hides a count or a list that is kept from one call to the next.
 * This tries the last two cases one after the other, both ways round. A driver keeps such things
 * itself, so its cases are left out.
 */
export async function failureOfSecondCall(
  attempt: Attempt,
  cases: readonly Case[],
  runCode: RunCode,
  limits: typeof EXERCISE_LIMITS,
): Promise<Failure<Case> | undefined> {
  const pair = cases.filter(({ driver }) => !driver).slice(-2);
  for (const [at, second] of pair.entries()) {
    const first = pair[pair.length - 1 - at];
    const { failure } = await tryCase(calledOnce(attempt, first), second, runCode, limits);
    if (failure) return failure;
  }
  return undefined;
}
