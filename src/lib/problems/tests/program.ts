import { LANGUAGES, type Language } from '../../languages/languages.ts';
import { type JoinedCells, joinCells } from '../../notebook/joined-cells.ts';
import { importedRules } from '../../notebook/rules.ts';
import { declaredBy, meet } from '../../source/statements.ts';
import { withoutTests } from '../../source/without-tests.ts';
import type { Run, SourceFile } from '../../trace/run.ts';
import { joinedText, piecesOf } from '../declarations.ts';
import type { Test } from '../lesson.ts';
import { testMessages as messages } from '../messages.ts';
import { type Probed, type Probes, probed, probeFile, probesFor } from './probes.ts';

/** All that runs round an answer. */
export interface Setting {
  readonly language: Language;
  readonly given: string;
  readonly entries: readonly string[];
  /** The answers to the problems that this one builds on. */
  readonly earlier: readonly { title: string; entries: readonly string[]; code: string }[];
  readonly steps: number;
}

/** The code above a test. The answer comes last. */
export type Above = readonly SourceFile[];

/** Unless the answer runs `whole`, its author's own tests are left out. Its declarations win over any others. */
export function codeAbove(setting: Setting, answer: string, { whole = false } = {}): Above {
  const { language, entries } = setting;
  const needed = (code: string, names: readonly string[]): string =>
    names.length > 0 ? withoutTests(code, language, names) : code;
  const tested = [...entries, ...setting.earlier.flatMap((one) => one.entries)];
  const parts = [
    {
      name: messages.ownCode,
      text: whole || entries.length === 0 ? answer : needed(answer, tested),
    },
  ];

  const taken = declaredBy(piecesOf(parts[0].text, language));
  function addAbove(name: string, code: string): void {
    const pieces = piecesOf(code, language).filter(
      ({ bound, kind }) =>
        kind === 'action' || bound.size === 0 || !meet(bound, taken) || isKept(kind),
    );
    for (const bound of declaredBy(pieces)) taken.add(bound);
    if (pieces.length > 0) parts.unshift({ name, text: joinedText(pieces, language) });
  }
  // Python lets a name be made again, and the answer may make it from the one above.
  const isKept = (kind: string): boolean =>
    LANGUAGES[language].syntax.mayRedefine && kind !== 'definition';
  for (const one of setting.earlier.toReversed()) {
    if (one.code !== answer)
      addAbove(messages.earlierAnswer(one.title), needed(one.code, one.entries));
  }
  addAbove(messages.givenCode, setting.given);
  return parts;
}

/** An answer and one test, as a program. */
export interface TestProgram {
  readonly run: Run;
  readonly joined: JoinedCells;
  /** The answer's place among the joined parts. The test, if it has code, is next. */
  readonly answerAt: number;
  readonly probes: Probes;
  readonly test?: Probed;
}

export function programOf(
  language: Language,
  above: Above,
  write: (probes: Probes) => Probed | undefined,
  { code, input }: Pick<Test, 'code' | 'input'>,
): TestProgram {
  const probes = probesFor([...above.map(({ text }) => text), code].join('\n'));
  const test = write(probes);
  const parts = test ? [...above, { name: messages.testCode, text: test.text }] : above;
  const joined = joinCells(parts, language, 'exercise');
  const helpers = test && probeFile(probes, test.text, language);
  const run: Run = {
    language,
    files: [
      joined.file,
      ...importedRules(joined.file.text, language),
      ...(helpers ? [helpers] : []),
    ],
    entry: { file: joined.file.name, ...(helpers && { helpers: helpers.name }) },
    ...(input !== undefined && { input: { text: input } }),
  };
  return { run, joined, probes, test, answerAt: above.length - 1 };
}

export type TestCode = Pick<Test, 'kind' | 'code' | 'input'>;

export function testProgram(language: Language, above: Above, test: TestCode): TestProgram {
  const { kind, code } = test;
  const { endOfStatement } = LANGUAGES[language].syntax;
  function write(probes: Probes): Probed | undefined {
    if (kind === 'script') return probed(code, language, probes);
    const text = `${probes.check}(${code})${endOfStatement}`;
    return kind === 'call' ? { text, offset: 0, methods: new Map() } : undefined;
  }
  return programOf(language, above, write, test);
}
