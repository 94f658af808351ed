import type { CourseLanguage } from '../../languages/languages.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import { EXERCISE_LIMITS, isOwnFile, read, runOf } from '../building/program.ts';
import type { RunReader } from '../building/run-reader.ts';
import { proseIn } from '../building/source.ts';
import type { Case, Fault } from '../judges/judge.ts';
import { recursionDepth } from '../judges/recursion.ts';
import type { CaseResult, Failure } from './checker.ts';
import { kindMessages } from './messages.ts';

const messages = kindMessages.code;
const CALLS_COMPARED = 24;

/** A learner's function. */
export interface Attempt {
  readonly code: string;
  readonly entry: string;
  readonly language: CourseLanguage;
}

function faultIn(run: RunReader, testCase: Case, language: CourseLanguage): Fault | null {
  const { outcome, length } = run.recording;
  const found = length > 0 ? testCase.judge(run) : null;
  const fault = found && { ...found, message: proseIn(language, found.message) };
  if (!outcome || outcome.status === 'done' || fault?.step !== undefined) return fault;
  return { message: outcome.problem.explanation, step: outcome.problem.step ?? 0 };
}

/** Where the learner's function returns, which is before any driver does. */
function endOf(run: RunReader, { driver }: Case): number {
  const call = run.entryCall;
  const own = call && driver ? run.recording.children(call.id).at(-1) : undefined;
  return (own === undefined ? call : run.call(own))?.endStep ?? run.lastStep;
}

function behaviourOf(run: RunReader, fault: Fault): string {
  const { outcome } = run.recording;
  const calls = run.entryCalls
    .slice(0, CALLS_COMPARED)
    .map(({ id, level }) => [level, run.call(id).args]);
  return JSON.stringify([outcome?.status === 'limit' ? outcome.limit : fault.message, calls]);
}

export async function tryCase(
  { code, entry, language }: Attempt,
  testCase: Case,
  runCode: RunCode,
  limits = EXERCISE_LIMITS,
): Promise<CaseResult<Case>> {
  const { board } = testCase;
  const run = runOf({ ...testCase, entry }, code, language, testCase.args);
  const reader = await read(run, runCode, board, limits);
  const { outcome, length, callCount } = reader.recording;
  const fault = faultIn(reader, testCase, language);
  const step = fault ? (fault.step ?? endOf(reader, testCase)) : 0;
  const evidence = length > 0 ? { run, board, limits, stepIn: () => step } : undefined;
  const result = {
    evidence,
    recursionDepth: () => recursionDepth(reader.recording, reader.entryCalls),
  };
  if (!fault) return result;

  const problem = outcome && outcome.status !== 'done' ? outcome.problem : null;
  const position = problem?.explanation === fault.message && problem.position;
  const call = `\`${entry}(${testCase.args.map((arg) => reader.show(arg)).join(', ')})\``;
  const where = proseIn(language, testCase.label ?? messages.with(call));
  const failure: Failure<Case> = {
    testCase,
    message: callCount > 0 ? messages.failed(where, fault.message) : fault.message,
    evidence,
    line:
      position && isOwnFile(position.file)
        ? Math.min(position.line, code.split('\n').length)
        : undefined,
    behaviour: behaviourOf(reader, fault),
    isHopeless: callCount === 0 || (outcome?.status === 'limit' && outcome.limit !== 'frames'),
  };
  return { ...result, failure };
}
