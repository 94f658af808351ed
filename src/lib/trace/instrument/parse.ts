import { type AnyNode, getLineInfo, type Program, parse, type Token, tokTypes } from 'acorn';
import { transform } from 'sucrase';
import type { Language } from '../../languages/languages.ts';
import type { SourceFile } from '../run.ts';
import { explainSyntax } from './explain-syntax.ts';
import { keepApart } from './keep-apart.ts';
import { messages } from './messages.ts';
import { SourceError } from './source-error.ts';

export interface ParsedFile {
  readonly file: SourceFile;
  /** The source without its types. Lines are where they were; columns may not be. */
  readonly code: string;
  readonly program: Program;
  readonly isTypeScript: boolean;
  /** Every identifier in it, with escapes resolved. */
  readonly names: ReadonlySet<string>;
  /** Its strings that may name a file for `require` or `import()`. */
  readonly paths: readonly string[];
}

export const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

/**
 * A file's ending decides how it is read, so that a JavaScript program can import TypeScript.
 * As in Node, it is a script unless it reads only as a module. With `mayImport`, a script that has
 * been given an import stays a script.
 */
export function parseFile(file: SourceFile, language: Language, mayImport = false): ParsedFile {
  const isTypeScript =
    /\.[cm]?ts$/.test(file.name) || (language === 'typescript' && !/\.[cm]?js$/.test(file.name));
  // A `#!` line counts only at the very start, where a byte order mark may be in its way.
  const text = file.text.replace(/^\ufeff#!/, ' //');
  const code = isTypeScript ? stripTypes({ ...file, text }) : text;
  const names = new Set<string>();
  const strings = new Set<string>();
  let loadsLater = false;
  const read = (sourceType: 'script' | 'module'): ParsedFile | ParserError => {
    let last: Token | undefined;
    const onToken = (token: Token) => {
      const { type, value } = token as Token & { value: string };
      if (type === tokTypes.name || type === tokTypes.privateId) names.add(value);
      if (type === tokTypes.string || type === tokTypes.template) strings.add(value);
      loadsLater ||= type === tokTypes.parenL && last?.type === tokTypes._import;
      last = token;
    };
    const options = {
      strict: isTypeScript,
      allowReturnOutsideFunction: sourceType === 'script' && !isTypeScript,
      allowImportExportEverywhere: mayImport,
    };
    try {
      const program = parse(code, {
        ecmaVersion: 2025,
        sourceType,
        locations: true,
        onToken,
        ...options,
      });
      const paths =
        loadsLater || names.has('require') || names.has('createRequire') ? [...strings] : [];
      return { file, code, program, isTypeScript, names, paths };
    } catch (error) {
      if (error instanceof SyntaxError) return error as ParserError;
      throw error;
    }
  };

  const script = read(/\.m[jt]s$/.test(file.name) ? 'module' : 'script');
  if (!(script instanceof Error)) return script;
  const module = read('module');
  if (!(module instanceof Error)) return module;
  const error = module.pos > script.pos || /sourceType/.test(script.message) ? module : script;
  throw syntaxError(file, code, error.pos, error.message);
}

type ParserError = SyntaxError & { pos: number };

/** Refuses something that the tracer leaves out, by name. */
export function refusal({ file, code }: ParsedFile, node: AnyNode, feature: string): SourceError {
  const position = locate(file, code, node.start);
  return new SourceError(messages.leftOut(feature), messages.whyLeftOut(feature), position);
}

/** Where an offset of the stripped code is in the file as written. */
export function locate(file: SourceFile, code: string, offset: number) {
  const { line, column } = getLineInfo(code, offset);
  const written = file.text.split(LINE_BREAK)[line - 1] ?? '';
  const stripped = code.split(LINE_BREAK)[line - 1];
  // Stripping types mostly takes characters out, so find those that are left, in order.
  let at = -1;
  for (let i = 0; i <= column && at < written.length; i++) {
    const next = i < stripped.length ? written.indexOf(stripped[i], at + 1) : -1;
    at = next < 0 ? written.length : next;
  }
  return { file: file.name, line, column: at + 1 };
}

function syntaxError(file: SourceFile, code: string, offset: number, raw: string): SourceError {
  const message = raw.replace(/ \(\d+:\d+\)$/, '');
  // The end of the file may be a blank line, where nothing could be underlined.
  const shown = Math.max(0, Math.min(offset, code.trimEnd().length - 1));
  const explanation = explainSyntax(code, offset, message);
  return new SourceError(`SyntaxError: ${message}`, explanation, locate(file, code, shown));
}

export function stripTypes(file: SourceFile): string {
  let code: string;
  try {
    code = transform(file.text, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    if (error instanceof RangeError) throw error;
    const { pos = 0, message } = error as Partial<ParserError> & Error;
    throw syntaxError(file, file.text, pos, message);
  }
  refuseNamespaces(file, code);
  return keepApart(file.text.split('\n'), code.split('\n')).join('\n');
}

/** The stripper drops a namespace without a word, but keeps one in a string or a comment. */
function refuseNamespaces(file: SourceFile, code: string): void {
  const heads = /(?<![\w$.]|\bdeclare\s+)(?:namespace|module)[ \t]+[\p{L}_$][^\s{;]*\s*[{/]/gu;
  for (const match of file.text.matchAll(heads)) {
    const position = locate(file, file.text, match.index);
    const head = match[0].split(LINE_BREAK)[0];
    if (code.split(LINE_BREAK)[position.line - 1]?.includes(head)) continue;
    throw new SourceError(
      messages.leftOut('namespace'),
      messages.whyLeftOut('namespace'),
      position,
    );
  }
}
