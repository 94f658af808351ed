import type { ClassOutline } from '../../source/class-outline.ts';
import type { Parameter } from '../../source/function-outline.ts';

/** A class whose instances link up as a list or as a binary tree. */
export interface NodeShape {
  readonly kind: 'list' | 'tree';
  readonly name: string;
  /** The field that holds a node's value. */
  readonly value: string;
  /** The field for the next node, or those for the left and the right. */
  readonly links: readonly string[];
  /** Its other fields. */
  readonly others: readonly string[];
  /** The constructor's arguments: true for the value, and false for one that is given nothing. */
  readonly takes: readonly boolean[];
  /** The program only uses the class, so it has to be given one. */
  readonly isSupplied: boolean;
}

/** A parameter that takes nodes, and so can be typed as a list. */
export interface NodeArgument {
  readonly shape: NodeShape;
  /** It takes a list of lists or trees. */
  readonly isMany: boolean;
}

const NEXT = /^_?(next|nxt|link|rest|next_?node)$/i;
const LEFT = /^_?(l|left|(l|left)_?(child|node))$/i;
const RIGHT = /^_?(r|right|(r|right)_?(child|node))$/i;
const NAMES = {
  list: /^(head\w*|l\d|list\d|lists|node)$/,
  tree: /^(root\w*|tree\d?|[pq]|t\d|node)$/,
};

function linksOf({ name, fields }: ClassOutline): string[] {
  const names = fields.map((field) => field.name);
  const named = (...patterns: RegExp[]): string[] =>
    patterns.flatMap((pattern) => names.find((field) => pattern.test(field)) ?? []);
  if (named(LEFT, RIGHT).length === 2) return named(LEFT, RIGHT);
  if (named(NEXT).length === 1) return named(NEXT);
  const typed = fields.filter(({ type }) => type.split(/\W+/).includes(name) && !isMany(type));
  if (typed.length === 1 || typed.length === 2) return typed.map((field) => field.name);
  const count = name === 'ListNode' ? 1 : name === 'TreeNode' ? 2 : 0;
  return names.length === count + 1 ? names.slice(1) : [];
}

function ownShape(outline: ClassOutline): NodeShape[] {
  const links = linksOf(outline);
  const [value, ...others] = outline.fields
    .map(({ name }) => name)
    .filter((name) => !links.includes(name));
  const isNode = outline.methods.length === 0 || /node|tree|link/i.test(outline.name);
  if (links.length === 0 || value === undefined || !isNode) return [];
  const parameters = outline.parameters ?? [];
  const valueAt = parameters.findIndex(
    ({ name }) => !links.includes(name) && ![NEXT, LEFT, RIGHT].some((link) => link.test(name)),
  );
  const takes = parameters
    .filter(({ optional }, at) => !optional || at <= valueAt)
    .map((_, at) => at === valueAt);
  const kind = links.length === 1 ? 'list' : 'tree';
  return [{ kind, name: outline.name, value, links, others, takes, isSupplied: false }];
}

/** LeetCode's class of this name, with the fields that the program reads of it. */
function suppliedShape(name: string, source: string): NodeShape {
  const reads = (field: string): boolean => new RegExp(`\\.${field}\\b(?!\\()`).test(source);
  const isTree = name === 'TreeNode' || (name !== 'ListNode' && reads('(left|right)'));
  const extras = isTree ? ['next', 'parent'] : ['random', 'prev'];
  return {
    kind: isTree ? 'tree' : 'list',
    name,
    value: ['val', 'data', 'value', 'key'].find(reads) ?? 'val',
    links: isTree ? ['left', 'right'] : ['next'],
    others: name.endsWith('ListNode') || name === 'TreeNode' ? [] : extras.filter(reads),
    takes: [true],
    isSupplied: true,
  };
}

/** The program's own node classes, and then those that it may use without defining them. */
export function nodeShapes(classes: readonly ClassOutline[], source: string): NodeShape[] {
  const isLinked = /\.(next|left|right)\b/.test(source) && !/\.(neighbors|children)\b/.test(source);
  const plain = isLinked ? (/\b_?Node\b(?=['"}\]]|\s*[(|,)])/.exec(source) ?? []) : [];
  const supplied = ['ListNode', 'TreeNode', ...plain]
    .filter((name) => classes.every((own) => own.name !== name))
    .map((name) => suppliedShape(name, source));
  return [...classes.flatMap(ownShape), ...supplied];
}

function isMany(type: string): boolean {
  return /\[\]|\b(list|array|sequence)\.?[[<]/i.test(type);
}

/** Goes by a parameter's type, or without one by its name and how it is used. */
export function nodeArgument(
  { name, type }: Parameter,
  body: string,
  shapes: readonly NodeShape[],
  source: string,
): NodeArgument | null {
  if (!/^\w+$/.test(name)) return null;
  if (!/^(any|Any|object|\*)?$/.test(type)) {
    const shape = shapes.find((each) => type.split(/\W+/).includes(each.name));
    return shape ? { shape, isMany: isMany(type) } : null;
  }
  const follows = ({ links }: NodeShape, owner: string, text: string): boolean =>
    new RegExp(`${owner}\\.(${links.join('|')})\\b(?!\\()`).test(text);
  const isIndexed = new RegExp(`\\b${name}(\\[|\\.length)|len\\(${name}\\)`).test(body);
  const isNamed = (shape: NodeShape): boolean =>
    NAMES[shape.kind].test(name) && (name === 'lists' || !isIndexed) && follows(shape, '', source);
  // `p` and `q` are as often numbers, so they count only beside a root or where they are followed.
  const isVague = /^[pq]$/.test(name) && !/\broot\b/.test(body);
  const shape =
    shapes.find((each) => follows(each, `(?<![\\w.])${name}\\??`, body)) ??
    (isVague ? undefined : shapes.find(isNamed));
  return shape ? { shape, isMany: name === 'lists' } : null;
}
