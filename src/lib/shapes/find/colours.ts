// Finds the field that says whether a node of a red-black tree is red or black.
import { count } from '../../common/collections.ts';
import { isMain, isOn, labelAt, linksAt, type ShapeNode, type Structure } from '../structure.ts';

export interface Colours {
  /** The field's place among the structure's `extras`. */
  readonly at: number;
  /** What the field reads in a node of each colour. */
  readonly red: string;
  readonly black: string;
}

const MOST_NODES = 40;
/** A tree is off its rules only while it is being mended, which is seldom when a node is made. */
const SHARE_LAWFUL = 0.75;
const FEWEST_CHECKED = 3;

const says = (colour: string, text: string): boolean =>
  new RegExp(`^(<?\\w*\\.)?${colour}\\b`, 'i').test(text);

/** Whether, with the root's value for black, no red has a red child and all ways down pass as many blacks. */
function blackIfLawful({ nodes, sentinel }: Structure, at: number, step: number): string | null {
  const below = (node: ShapeNode): ShapeNode[] =>
    linksAt(node.out, step).flatMap((link) =>
      isMain(link) && link.to !== sentinel ? link.to : [],
    );
  const textOf = (node: ShapeNode): string => labelAt(node, step).extras[at];
  const root = nodes.find(
    (node) => isOn(node, step) && below(node).length > 0 && !linksAt(node.into, step).some(isMain),
  );
  if (!root) return null;
  const black = textOf(root);
  const seen = new Set<ShapeNode>();
  function blacksUnder(node: ShapeNode | undefined, isUnderRed: boolean): number {
    if (!node) return 0;
    const isRed = textOf(node) !== black;
    if (seen.has(node) || (isRed && isUnderRed)) return Number.NaN;
    seen.add(node);
    const [one, other] = [0, 1].map((side) => blacksUnder(below(node)[side], isRed));
    return one === other ? one + Number(!isRed) : Number.NaN;
  }
  return blacksUnder(root, false) > 0 ? black : null;
}

/** Any two values will do, such as 0 and 1, if nodes change both ways and the tree keeps the rules. */
function byRules(structure: Structure, at: number, texts: readonly string[]): string | undefined {
  const { nodes } = structure;
  const gains = nodes.flatMap(({ labels }) => {
    const own = labels.map(({ extras }) => extras[at]).filter(Boolean);
    return own.filter((text, index) => index > 0 && text !== own[index - 1]);
  });
  if (!texts.every((text) => gains.includes(text))) return;
  const blacks = nodes
    .slice(FEWEST_CHECKED, MOST_NODES)
    .map(({ start }) => blackIfLawful(structure, at, start - 1));
  const least = Math.max(FEWEST_CHECKED, SHARE_LAWFUL * blacks.length);
  return texts.find((text) => count(blacks, (black) => black === text) >= least);
}

export function findColours(structure: Structure): Colours | undefined {
  const { kind, fields, extras, nodes } = structure;
  if (kind !== 'tree' || fields.length !== 2) return;
  for (const at of extras.keys()) {
    const all = nodes.flatMap(({ labels }) => labels.map((label) => label.extras[at]));
    const texts = [...new Set(all.filter(Boolean))];
    if (texts.length !== 2) continue;
    const named = [
      ['red', 'black'],
      ['r', 'b'],
    ].find((words) => words.every((word) => texts.some((text) => says(word, text))));
    const black = named
      ? texts.find((text) => says(named[1], text))
      : byRules(structure, at, texts);
    if (black) return { at, black, red: texts[1 - texts.indexOf(black)] };
  }
}
