const DIRECTIVE = /#[ \t]*include[ \t]*[<"].*|#(?:define[ \t]+[A-Z_]|ifn?def |pragma |\[derive).*/;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|(?<![.\w])#.*/;
const LONG_TEXT = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|`(?:[^`\\]|\\[\s\S]){0,5000}`/;
const TEXT = /"(?:[^"\\\n]|\\.){0,2000}"|(?<![&<])'(?:[^'\\\n]|\\.){0,2000}'/;
const PATTERN = /(?<=[(,=:] ?)\/(?![ *,)])(?:[^/\\\n]|\\.){1,200}\//;

const PARTS = new RegExp(
  [DIRECTIVE, COMMENT, LONG_TEXT, TEXT, PATTERN].map(({ source }) => `(${source})`).join('|'),
  'g',
);
/** Keeps every search of a line quick, whatever was pasted. */
const LONGEST_LINE = 200;

/**
 * Source in any of the usual languages, with its lines trimmed and its strings emptied. A comment
 * on a line of its own leaves only its mark, `#` or `//`, and any other leaves nothing.
 */
export function bareCode(source: string): string {
  const lines = source.split(/\r\n?|\n/).map((line) => line.trim());
  const text = lines.filter(Boolean).join('\n');
  return text
    .replace(PARTS, (part: string, directive, comment, ...rest: unknown[]) => {
      if (directive) return part;
      if (!comment) return part.startsWith('`') ? '``' : '""';
      const at = Number(rest.at(-2));
      if (at > 0 && text[at - 1] !== '\n') return '';
      return part.startsWith('#') ? '#\n' : '//\n';
    })
    .split('\n')
    .map((line) => line.slice(0, LONGEST_LINE).trim().replace(/\s+/g, ' '))
    .join('\n');
}
