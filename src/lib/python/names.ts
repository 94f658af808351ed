const KEYWORDS: ReadonlyMap<string, string> = new Map([
  ['true', 'True'],
  ['false', 'False'],
  ['null', 'None'],
  ['undefined', 'None'],
  ['from', 'source'],
  ['to', 'target'],
]);

/** What the Python twins call a TypeScript name: `moveTower` is `move_tower`. */
export function pythonName(name: string): string {
  if (!/^[a-z]/.test(name)) return name;
  return KEYWORDS.get(name) ?? name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** A short phrase of TypeScript as the Python twins spell it. Quoted text is left alone. */
export function pythonWord(code: string): string {
  return code
    .replace(/\b([\w.]+)\.length\b/g, 'len($1)')
    .replace(/\.push\(/g, '.append(')
    .replace(/'[^']*'|"[^"]*"|[A-Za-z_]\w*/g, pythonName)
    .replace(/([=!])==/g, '$1=')
    .replace(/&&/g, 'and')
    .replace(/\|\|/g, 'or');
}
