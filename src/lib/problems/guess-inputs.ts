// Code that calls a function on a range of inputs like those that the teacher has already used.

import type { SyntaxNode } from '@lezer/common';
import type { Language } from '../languages/languages.ts';
import { namesIn } from '../source/names.ts';
import { nodesUnder } from '../source/nodes.ts';
import { parse } from '../source/parse.ts';
import { type Drawing, drawingIn, isNumberList, isText, isWhole, numbersIn } from './draws.ts';
import { argumentsOf, textOf } from './tests/forms.ts';

const WORDS =
  'cat noon tree level queue stack apple maze peg disc arrow kayak frame loop rhythm echo idea'.split(
    ' ',
  );
const AWKWARD_WORDS = ['', 'a', 'b', 'aa', 'ab', 'Apple', 'ICE', 'you', 'a b', 'abba'];
const DRAWS = 40;

/** The arguments of each call of a function that has them written out. */
export function exampleArguments(source: string, name: string, language: Language): string[][] {
  const isCall = ({ name: kind, firstChild }: SyntaxNode): boolean =>
    kind === 'CallExpression' && firstChild !== null && textOf(firstChild, source) === name;
  return nodesUnder(parse(source, language).topNode, isCall)
    .map(argumentsOf)
    .filter((args) => args.every((nodes) => nodes.length === 1 && isWrittenOut(nodes[0], source)))
    .map((args) => args.map(([node]) => textOf(node, source)));
}

/** A class, as in `Node(1)`, is no variable. */
const isWrittenOut = (node: SyntaxNode, source: string): boolean =>
  [...namesIn(node, source).used].every((name) => /^[A-Z]/.test(name));

function rangeOf(numbers: readonly number[], withEdges: boolean): [number, number] {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const max = most >= 100 ? 9999 : most > 20 ? 99 : 9;
  // Tests that all have one digit say nothing of what happens with two.
  if (withEdges) return [least < 0 ? -9 : 0, Math.max(12, Math.min(max, 120))];
  return [max === 9999 ? 10 : 2, max];
}

function drawLike(examples: readonly string[], draw: Drawing, withEdges: boolean): string {
  const length = withEdges ? draw.int(0, 6) : draw.int(3, 5);
  if (examples.every(isWhole)) return draw.int(...rangeOf(examples.map(Number), withEdges));
  if (examples.every(isText)) {
    const letters = [...new Set(examples.flatMap((text) => [...text.slice(1, -1)]))]
      .sort()
      .join('');
    if (letters !== '' && !/\p{L}/u.test(letters)) return draw.text(length, letters);
    return draw.pick(
      [...(withEdges ? AWKWARD_WORDS : []), ...WORDS].map((word) => JSON.stringify(word)),
    );
  }
  if (!examples.every(isNumberList)) return draw.pick([...new Set(examples)]);
  const lists = examples.map(numbersIn);
  const list = draw.list(length, lists.flat().some((number) => number < 0) ? -9 : 1, 9);
  const isRising = (numbers: number[]): boolean =>
    numbers.every((number, at) => at === 0 || numbers[at - 1] <= number);
  return lists.every(isRising) && lists.some(({ length }) => length > 2) ? draw.sorted(list) : list;
}

/** `withEdges` adds zero, empty and other awkward inputs. Empty where there is no example to go by. */
export function guessInputs(
  name: string,
  examples: readonly string[][],
  language: Language,
  { withEdges = false } = {},
): string {
  if (examples.length === 0) return '';
  const draw = drawingIn(language);
  const count = Math.min(...examples.map(({ length }) => length));
  const columns = Array.from({ length: count }, (_, at) => examples.map((args) => args[at]));
  if (count === 1 && columns[0].every(isWhole)) {
    const [min, max] = rangeOf(columns[0].map(Number), withEdges);
    if (max - min < DRAWS) return draw.each(min, max, (n) => `${name}(${n})`);
  }
  // Only a search, which takes a second argument, is likely to need its list sorted.
  const unsorted = { ...draw, sorted: (list: string): string => list };
  const args = columns.map((column) => drawLike(column, count > 1 ? draw : unsorted, withEdges));
  return draw.times(DRAWS, `${name}(${args.join(', ')})`);
}
