import { FLOOR, isWon, type Maze, samePoint, WALL } from '../../puzzles/maze/rules.ts';
import type { Json } from '../../trace/values.ts';
import { readNumber, straighten } from '../building/plain.ts';
import type { Prose } from '../exercise.ts';
import type { CounterInput } from '../task.ts';
import { kindMessages } from './messages.ts';

const messages = kindMessages.counter;

/** What a learner builds as a counter-example. */
export interface Input<T> {
  readonly task: CounterInput;
  readonly starter: Json;
  read(answer: unknown): { readonly value: T } | { readonly refusal: Prose };
  answerFor(value: T): Json;
  describe(answer: unknown): string;
}

/** The cells, as `[x, y]`, that are walls in `maze` and floor in `base`. */
export function newWalls(base: Maze, maze: Maze): [number, number][] {
  return maze.grid.flatMap((row, y) =>
    row.flatMap((cell, x): [number, number][] =>
      cell === WALL && base.grid[y][x] === FLOOR ? [[x, y]] : [],
    ),
  );
}

/** Walls go only on floor, and never on the start or an exit. */
export function withWalls(base: Maze, answer: unknown): Maze {
  const grid = base.grid.map((row) => [...row]);
  for (const cell of Array.isArray(answer) ? answer : []) {
    const [x, y] = Array.isArray(cell) && cell.every(Number.isInteger) ? cell : [];
    const isEnd = samePoint(base.start, { x, y }) || isWon(base, { x, y });
    if (grid[y]?.[x] === FLOOR && !isEnd) grid[y][x] = WALL;
  }
  return { ...base, grid };
}

export function wallsAddedTo(base: Maze, mostWalls: number): Input<Maze> {
  return {
    task: { kind: 'maze', maze: base, mostWalls },
    starter: [],
    answerFor: (maze) => newWalls(base, maze),
    describe: (answer) =>
      newWalls(base, withWalls(base, answer))
        .map(([x, y]) => `(${x}, ${y})`)
        .join(', '),
    read(answer) {
      const value = withWalls(base, answer);
      const added = newWalls(base, value).length;
      if (added === 0) return { refusal: messages.noWalls };
      return added > mostWalls ? { refusal: messages.tooManyWalls(mostWalls) } : { value };
    },
  };
}

function typed<T>(
  task: CounterInput,
  refusal: Prose,
  parse: (text: string) => T | null,
  format: (value: T) => string = String,
): Input<T> {
  const textOf = (answer: unknown): string =>
    typeof answer === 'string' ? straighten(answer.slice(0, 1000)).trim() : '';
  return {
    task,
    starter: '',
    answerFor: format,
    describe: textOf,
    read(answer) {
      const value = textOf(answer) ? parse(textOf(answer)) : null;
      return value === null ? { refusal } : { value };
    },
  };
}

export function aWholeNumber(label: string, min: number, max: number): Input<number> {
  return typed({ kind: 'number', label }, messages.number(min, max), (text) => {
    const value = readNumber(text) ?? Number.NaN;
    return Number.isInteger(value) && value >= min && value <= max ? value : null;
  });
}

export function wholeNumbers(label: string, most: number): Input<number[]> {
  return typed(
    { kind: 'numbers', label },
    messages.numbers(most),
    (text) => {
      const values = text
        .split(/[\s,;[\]]+/)
        .filter(Boolean)
        .map(Number);
      return values.length <= most && values.every(Number.isSafeInteger) ? values : null;
    },
    (values) => `[${values.join(', ')}]`,
  );
}

export function aText(label: string, most: number): Input<string> {
  return typed({ kind: 'text', label }, messages.text(most), (text) =>
    text.length <= most ? text : null,
  );
}
