import { oneOf } from '../common/counted.ts';
import type { RunCode } from '../sandbox/run-code.ts';
import { proseIn } from './building/source.ts';
import type { AnswerText, Prose, Variant } from './exercise.ts';
import { paperMessages } from './messages.ts';
import { optionText } from './option-codes.ts';
import { everyRightAnswer } from './right-answers.ts';
import type { Diagram, Task } from './task.ts';

/** A variant as it stands on paper, or in a teacher's view of an answer. */
export interface PrintedQuestion {
  readonly prompt: Prose;
  /** Blocks of code, in order. */
  readonly listings: readonly string[];
  /** Code that the answer may call, where it is too long to print with each question. */
  readonly longGiven?: string;
  /** Every picture that the screen shows before an answer is begun. */
  readonly diagrams: readonly Diagram[];
  /** How to answer with a pencil. */
  readonly instruction: Prose;
  /** How many lines of room the answer needs. None where it is drawn on a diagram. */
  readonly answerLines: number;
}

export interface PrintedKey {
  readonly answer: AnswerText;
  /** Which other answers are right. Empty where there is only the one. */
  readonly others: Prose;
  readonly worked: Prose;
}

const MOST_GIVEN_LINES = 15;

const lineCount = (text: string): number => text.split('\n').length;

function onPaper(task: Task): Omit<PrintedQuestion, 'prompt'> {
  const plain = { listings: [], diagrams: [], answerLines: 1 };
  switch (task.kind) {
    case 'predict': {
      const options = 'options' in task.response ? task.response.options.map(optionText) : [];
      const answerLines = task.response.kind === 'lines' ? 6 : 1;
      return { ...plain, instruction: paperMessages.predict(task.label, options), answerLines };
    }
    case 'machine':
      return { ...plain, instruction: paperMessages.machine(task), answerLines: 6 };
    case 'play':
      return {
        ...plain,
        diagrams: task.goal ? [task.start, task.goal] : [task.start],
        instruction: paperMessages.play(task),
        answerLines: 3,
      };
    case 'order':
      return {
        ...plain,
        listings: [[...task.head, '  …', ...task.foot].join('\n'), task.lines.join('\n')],
        instruction: paperMessages.order,
        answerLines: task.lines.length,
      };
    case 'code': {
      const isLong = lineCount(task.given) > MOST_GIVEN_LINES;
      return {
        ...plain,
        listings: [isLong ? '' : task.given, task.starter, task.tests?.text ?? ''].filter(Boolean),
        longGiven: isLong ? task.given : undefined,
        instruction: isLong
          ? `${paperMessages.code} ${paperMessages.givenAtEnd}`
          : paperMessages.code,
        // The more that is there already, the less there is to write.
        answerLines: Math.max(4, 11 - lineCount(task.starter)),
      };
    }
    case 'written':
      return { ...plain, instruction: '', answerLines: 8 };
    case 'counter':
      return {
        ...plain,
        ...(task.input.kind === 'maze' && {
          diagrams: [{ kind: 'maze', maze: task.input.maze }],
          answerLines: 0,
        }),
        instruction: paperMessages.counter(task.input),
      };
  }
}

export function printedQuestion(variant: Variant): PrintedQuestion {
  const { language, prompt, listing, task } = variant;
  const paper = onPaper(task);
  const diagrams = [variant.diagram, variant.diagramAfter?.(variant.starter), ...paper.diagrams];
  return {
    ...paper,
    prompt: prompt.replace(paperMessages.aboutChecking, paperMessages.withoutChecking),
    listings: listing ? [listing, ...paper.listings] : paper.listings,
    diagrams: diagrams.filter((diagram) => diagram !== undefined),
    instruction: 'isAsWritten' in task ? paper.instruction : proseIn(language, paper.instruction),
  };
}

function othersTo(task: Task): Prose {
  if (task.kind === 'predict' || task.kind === 'machine' || task.kind === 'written') return '';
  const { others } = paperMessages;
  return task.kind === 'play' ? others.play(task.mostMoves) : others[task.kind];
}

/** Lists every right answer where they can all be tried, and otherwise says that there are more. */
export async function printedKey(variant: Variant, runCode: RunCode): Promise<PrintedKey> {
  const { answer, worked } = await variant.solve(runCode);
  const all = await everyRightAnswer(variant, answer, runCode);
  if (!all) return { answer: variant.describe(answer), others: othersTo(variant.task), worked };
  const text = oneOf(all.map((one) => variant.describe(one).text));
  const others = all.length > 1 ? paperMessages.others.listed : '';
  return { answer: { text, isCode: false }, others, worked };
}
