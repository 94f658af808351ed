import { seededRandom } from '../../common/random.ts';
import { EXERCISE_LIMITS } from '../../exercises/building/program.ts';
import { tryEach } from '../../exercises/kinds/checker.ts';
import type { Cell, QuestionKind } from '../../notebook/notebook.ts';
import type { RunCode } from '../../sandbox/run-code.ts';
import { mutationsOf } from '../../source/mutants.ts';
import { type Splice, spliced } from '../../source/nodes.ts';
import { declaredBy } from '../../source/statements.ts';
import { joinedText, type Piece, piecesOf, usedBy } from '../declarations.ts';
import { LESSON_LIMITS, PENCIL_LIMITS, type Question } from '../lesson.ts';
import { faultMessages as messages, questionMessages } from '../messages.ts';
import { questionExercise } from '../questions.ts';
import { standardOf } from '../tests/standard.ts';
import { type TracedCall, tracedCalls } from '../traced-calls.ts';
import { questionTrial } from '../trial.ts';
import { nothingIn, type WrittenValue } from '../written.ts';
import { captureCalls } from './capture.ts';
import { CellFault } from './fault.ts';
import { type Frozen, freeze, stepsFor, withSilences } from './freeze.ts';
import { soundCode } from './freeze-cells.ts';
import { type Surroundings, setUpFor, solutionPieces, takenBy } from './scope.ts';
import { tidyFunction } from './tidy-function.ts';

/** One of a question's calls, run. */
interface Tried extends Frozen {
  /** Left out where there are too many for a person to follow. */
  readonly calls: readonly TracedCall[];
}

const MOST_TRIED = 3 * LESSON_LIMITS.inputs;
const TESTS_KEPT = 20;
const MOST_MUTANTS = 60;

const isShort = ({ text, isPlain }: WrittenValue): boolean =>
  isPlain && text.length <= 50 && !/^</.test(text);

function changingParameters(tried: readonly Tried[]): string[] {
  const names = [
    ...(tried.find(({ calls }) => calls.length > 0)?.calls[0].parameters.keys() ?? []),
  ];
  const changes = (name: string): boolean =>
    tried.some(
      ({ calls }) => new Set(calls.map(({ parameters }) => parameters.get(name)?.text)).size > 1,
    );
  return names.filter(changes);
}

/** Whether a person could work out this call's question with a pencil, and type the answer. */
function suits(
  asks: QuestionKind,
  { calls, test }: Tried,
  parameters: readonly string[],
  nothing: string,
): boolean {
  if (asks === 'order' || asks === 'mend') return true;
  if (calls.length === 0) return false;
  if (asks === 'result') return isShort(calls[0].result) && test.gives[0] !== nothing;
  if (asks === 'output')
    return (
      (test.prints ?? '').split('\n').length <= PENCIL_LIMITS.lines &&
      /^.{1,600}$/s.test(test.prints ?? '')
    );
  const values = calls.flatMap((call) =>
    parameters.flatMap((name) => call.parameters.get(name) ?? []),
  );
  if (parameters.length === 0 || !values.every(isShort)) return false;
  if (asks === 'frame') return calls.length >= PENCIL_LIMITS.framesFrom;
  return (
    calls.length >= PENCIL_LIMITS.stack.fewest &&
    calls.length <= PENCIL_LIMITS.stack.most &&
    calls.every(({ result }) => isShort(result))
  );
}

/** Changes within one line that the tests catch, spread over the function. */
async function bugsIn(
  question: Question,
  around: Surroundings,
  runCode: RunCode,
): Promise<Splice[]> {
  const { code } = question;
  const standard = standardOf(questionTrial(around, question, ''));
  const isSmall = ([from, to, text]: Splice): boolean =>
    from > code.indexOf('\n') &&
    !code.slice(from, to).includes('\n') &&
    !/^(pass\s*|;)$/.test(text);
  const changes = seededRandom(code).shuffled(mutationsOf(code, around.language).filter(isSmall));
  const bugs: Splice[] = [];
  for (const change of changes.slice(0, MOST_MUTANTS)) {
    const { failure } = await tryEach(standard, spliced(code, [change]), standard.chosen, runCode);
    if (failure?.evidence && bugs.push(change) === LESSON_LIMITS.bugs) break;
  }
  return bugs;
}

/** A question's cell makes calls. Those that suit it become its variants. */
export async function prepareQuestion(
  cell: Cell,
  nameOf: (wanted: string) => string,
  around: Surroundings,
  runCode: RunCode,
): Promise<Question> {
  const { language } = around;
  const { asks = 'result' } = cell;
  const fault = (message: string): CellFault => new CellFault(cell.id, message);
  const text = soundCode(cell, language);
  const owners = new Map<Piece, string>(
    around.problems.flatMap((problem) =>
      solutionPieces(problem, language).map((piece) => [piece, problem.name] as const),
    ),
  );
  const solved = declaredBy([...owners.keys()].filter(({ kind }) => kind === 'definition'));
  const above = [
    ...around.examples.filter(({ bound }) => ![...bound].some((name) => solved.has(name))),
    ...owners.keys(),
  ];
  const isFunction = ({ kind, node }: Piece): boolean =>
    kind === 'definition' && !/^Class/.test(node.name);
  const mentioned = usedBy(piecesOf(text, language));
  const functions = declaredBy(above.filter(isFunction));
  const entry = mentioned.find((name) => functions.has(name));
  const own = above.findLast((piece) => isFunction(piece) && piece.bound.has(entry ?? ''));
  if (!entry || !own) throw fault(messages.noFunction);

  const others = above.filter(
    ({ bound, used, kind }) => !bound.has(entry) && (kind === 'definition' || !used.has(entry)),
  );
  const needed = setUpFor([...own.used, ...takenBy(piecesOf(text, language))], others, language);
  const given = joinedText(needed, language);
  const code = tidyFunction(own.text, language);
  const setting = { language, given, entries: [entry], earlier: [], steps: 0 };
  const captured = await captureCalls(text, new Set([entry]), setting, runCode);
  if (!captured?.length) throw fault(messages.noCalls(entry));

  const tried: Tried[] = [];
  let firstFault: CellFault | undefined;
  for (const call of [...new Set(captured.map((one) => one.code))].slice(0, MOST_TRIED)) {
    const result = await freeze(
      { kind: 'call', code: call },
      code,
      setting,
      runCode,
      EXERCISE_LIMITS.steps,
    );
    if (!result.frozen) firstFault ??= new CellFault(cell.id, result.fault.message, result.fault);
    else {
      const { recording } = result.run;
      const calls = recording.length <= PENCIL_LIMITS.steps ? tracedCalls(recording, entry) : [];
      tried.push({ ...result.frozen, calls: calls.length <= PENCIL_LIMITS.calls ? calls : [] });
    }
  }
  if (firstFault && tried.length === 0) throw firstFault;
  const parameters = changingParameters(tried);
  const suited = tried.filter((one) => suits(asks, one, parameters, nothingIn(language)));
  if (suited.length === 0) throw fault(messages.noneSuits(asks, entry));

  const isCode = asks === 'order' || asks === 'mend';
  const known = around.problems.find(({ name }) => name === owners.get(own))?.tests ?? [];
  const visible = known.filter((test) => test.kind === 'call' && test.code.startsWith(`${entry}(`));
  const drawn = suited
    .map(({ test }) => test)
    .filter((test) => !visible.some((one) => one.code === test.code));
  const question: Question = {
    kind: 'question',
    name: nameOf(`${entry}-${asks}`),
    title: questionMessages.titles[asks](entry),
    points: cell.points ?? 1,
    promptParts: 0,
    asks,
    entry,
    code,
    given,
    reveals: [
      ...new Set(
        [own, ...needed].flatMap((piece) => (piece.kind !== 'import' && owners.get(piece)) || []),
      ),
    ],
    inputs: isCode
      ? []
      : suited
          .slice(0, LESSON_LIMITS.inputs)
          .map(({ test, calls }) => ({ call: test.code, calls: calls.length })),
    parameters,
    hasResult: suited.some(({ calls }) =>
      calls.some(({ result }) => result.text !== nothingIn(language)),
    ),
    tests: isCode
      ? withSilences([...visible.map(({ cell: _, ...test }) => test), ...drawn]).slice(
          0,
          TESTS_KEPT,
        )
      : [],
    bugs: [],
    steps: stepsFor(suited),
  };
  if (
    asks === 'order' &&
    new Set(code.split('\n').map((line) => line.trim())).size < 4 - Number(language === 'python')
  )
    throw fault(messages.tooShort(entry));
  const whole = isCode ? { ...question, bugs: await bugsIn(question, around, runCode) } : question;
  if (asks === 'mend' && whole.bugs.length === 0) throw fault(messages.noBug(entry));

  const variant = questionExercise(language, whole).variant({ seed: '', language: 'typescript' });
  const { score, message } = await variant.check((await variant.solve(runCode)).answer, runCode);
  if (score < 1) throw fault(messages.solutionRefused(message));
  return whole;
}
