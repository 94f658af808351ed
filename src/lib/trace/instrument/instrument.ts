import type { Language } from '../../languages/languages.ts';
import type { Routine, Site, TermEntry } from '../chunk.ts';
import type { Problem, SourceFile } from '../run.ts';
import { accessRules } from './accesses.ts';
import { assignmentRules } from './assignments.ts';
import { awaitRules } from './awaits.ts';
import { Context, type Rules, type Tables } from './context.ts';
import { declarationRules } from './declarations.ts';
import { functionRules } from './functions.ts';
import { importHelpers } from './import-helpers.ts';
import { refuseLeftOutImports } from './left-out.ts';
import { type FindFile, link } from './link.ts';
import { loopRules } from './loops.ts';
import { memberRules } from './members.ts';
import { messages } from './messages.ts';
import { emitModule, moduleRules } from './modules.ts';
import { type ParsedFile, parseFile } from './parse.ts';
import { sloppyRules } from './sloppy.ts';
import { SourceError } from './source-error.ts';
import { statementRules } from './statements.ts';
import { variableRules } from './variables.ts';

export interface Instrumented {
  /** The files used, the entry first. */
  readonly files: readonly ParsedFile[];
  /** The JSON files that they may load. */
  readonly data: readonly SourceFile[];
  /**
   * An expression for the array of the program's `TracedModule`s. With `ownsRealm`, each is inside
   * a function that takes CommonJS's `exports`, `require` and the rest.
   */
  readonly code: string;
  readonly routines: readonly Routine[];
  readonly sites: readonly Site[];
  readonly terms: readonly TermEntry[];
  /** With `ownsRealm`, the text of each function, numbered as the comment at its end says. */
  readonly sources: readonly string[];
}

export interface InstrumentOptions {
  readonly language: Language;
  readonly find: FindFile;
  /** A file whose exports the entry may use without importing them. */
  readonly helpers?: SourceFile;
  /** Names to suggest when an import is not found. */
  readonly offered?: readonly string[];
  /** Whether the program will have a global object to itself, as it does in the sandbox. */
  readonly ownsRealm?: boolean;
}

// A function, as the files of rules import each other in a circle.
const allRules = (): Rules => ({
  ...variableRules,
  ...assignmentRules,
  ...accessRules,
  ...functionRules,
  ...memberRules,
  ...declarationRules,
  ...statementRules,
  ...loopRules,
  ...moduleRules,
  ...awaitRules,
  ...sloppyRules,
});

/** Rewrites a file and its imports to report all that they do. Throws `SourceError`. */
export function instrument(entry: SourceFile, options: InstrumentOptions): Instrumented {
  const tables: Tables = {
    routines: [],
    sites: [],
    terms: [],
    sources: [],
    ownsRealm: options.ownsRealm,
  };
  return withinStack(entry, () => {
    const { language, helpers, find, offered = [] } = options;
    const parsed = parseFile(entry, language);
    const main = helpers ? importHelpers(parsed, helpers, language) : parsed;
    const { modules, data } = link(main, language, find, offered);
    const parts = modules.map((each) =>
      emitModule(each, new Context(each.parsed, tables, allRules())),
    );
    return {
      files: modules.map(({ parsed }) => parsed),
      data,
      code: `[${parts.join(',\n')}]`,
      routines: tables.routines,
      sites: tables.sites,
      terms: tables.terms,
      sources: tables.sources,
    };
  });
}

/** What is wrong with one file by itself: a syntax error, or something that is left out. */
export function checkFile(file: SourceFile, language: Language): Problem | null {
  try {
    withinStack(file, () => {
      const parsed = parseFile(file, language);
      const tables = {
        routines: [],
        sites: [],
        terms: [],
        sources: [],
        ownsRealm: true,
        isChecking: true,
      };
      refuseLeftOutImports(parsed);
      emitModule({ parsed, index: 0, imports: new Map() }, new Context(parsed, tables, allRules()));
    });
    return null;
  } catch (error) {
    if (error instanceof SourceError) return error.problem;
    throw error;
  }
}

/** Reading and rewriting both recurse, so a program can be too deeply nested for either. */
function withinStack<T>(file: SourceFile, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RangeError) && (error as Error).name !== 'InternalError') throw error;
    throw new SourceError(messages.tooDeep, messages.tooDeep, { file: file.name, line: 1 });
  }
}
