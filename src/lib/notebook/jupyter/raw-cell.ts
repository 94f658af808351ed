// A raw cell is neither code nor Markdown, so it is kept as a text cell that is one fenced block.

export function fenced(raw: string): string {
  const longest = (raw.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}raw\n${raw}\n${fence}`;
}

export function unfenced(text: string): string | null {
  const raw = /^`{3,}raw\n([\s\S]*)\n`{3,}$/.exec(text)?.[1];
  return raw !== undefined && fenced(raw) === text ? raw : null;
}
