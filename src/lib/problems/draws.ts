// Code that draws random arguments, and the kinds of written argument that it can imitate.

import { LANGUAGES, type Language } from '../languages/languages.ts';

/** How a language writes each draw. */
export interface Drawing {
  int(min: number, max: number): string;
  pick(items: readonly string[]): string;
  list(length: string, min: number, max: number): string;
  sorted(list: string): string;
  text(length: string, letters: string): string;
  times(count: number, call: string): string;
  each(min: number, max: number, call: (n: string) => string): string;
}

const PYTHON: Drawing = {
  int: (min, max) => `random.randint(${min}, ${max})`,
  pick: (items) => `random.choice([${items.join(', ')}])`,
  list: (length, min, max) => `random.choices(range(${min}, ${max + 1}), k=${length})`,
  sorted: (list) => `sorted(${list})`,
  text: (length, letters) => `"".join(random.choices(${JSON.stringify(letters)}, k=${length}))`,
  times: (count, call) => `for _ in range(${count}):\n    ${call}`,
  each: (min, max, call) => `for n in range(${min}, ${max + 1}):\n    ${call('n')}`,
};

const SCRIPT: Drawing = {
  int: (min, max) => `random.int(${min}, ${max})`,
  pick: (items) => `random.pick([${items.join(', ')}])`,
  list: (length, min, max) => `random.list(${length}, ${min}, ${max})`,
  sorted: (list) => `${list}.sort((a, b) => a - b)`,
  text: (length, letters) =>
    `Array.from({ length: ${length} }, () => random.pick(${JSON.stringify(letters)})).join('')`,
  times: (count, call) => `for (let i = 0; i < ${count}; i++) {\n  ${call};\n}`,
  each: (min, max, call) => `for (let n = ${min}; n <= ${max}; n++) {\n  ${call('n')};\n}`,
};

export function drawingIn(language: Language): Drawing {
  return LANGUAGES[language].syntax.indentsBlocks ? PYTHON : SCRIPT;
}

export const isWhole = (text: string): boolean => /^-?\d+$/.test(text);
export const isText = (text: string): boolean => /^(["']).*\1$/.test(text);
export const isNumberList = (text: string): boolean => /^\[[-\d,\s]*\]$/.test(text);
export const numbersIn = (text: string): number[] => (text.match(/-?\d+/g) ?? []).map(Number);
