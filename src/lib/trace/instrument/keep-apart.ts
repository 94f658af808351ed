const ERASED_START =
  /^\s*(type|interface|declare|import|export|function|abstract|public|private|protected|readonly|override)\s+[\p{L}_$[*{]/u;
const COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const UNFINISHED = /[{<(,|&:=?]$|=>$/;
const CONTINUES = /^[([`*+/-]/;

/**
 * In code without semicolons, a line of types may be all that parts two statements or fields.
 * With it stripped, `a = 1` and `[b].sort()` would be read as one, so a semicolon takes its place.
 */
export function keepApart(written: readonly string[], stripped: readonly string[]): string[] {
  const bare = stripped
    .join('\n')
    .replace(COMMENTS, (comment) => comment.replace(/.+/g, ''))
    .split('\n')
    .map((line) => line.trim());
  const lines = [...stripped];
  let previous = -1;
  let gap = -1;
  bare.forEach((line, i) => {
    const word = ERASED_START.exec(written[i] ?? '')?.[1];
    if (word && gap < 0 && previous >= 0 && !stripped[i].trim().startsWith(word)) {
      if (!UNFINISHED.test(written[previous].replace(COMMENTS, '').trim())) gap = i;
    }
    if (!line) return;
    if (gap >= 0 && CONTINUES.test(line)) lines[gap] = `;${lines[gap]}`;
    previous = i;
    gap = -1;
  });
  return lines;
}
