import { counted, formatCount } from '../../../lib/common/counted.ts';

export const messages = {
  title: 'Variables',
  names: 'Names and objects',
  picture: 'the picture',
  topLevel: 'Top level',
  /** C's top level, which runs no code. */
  globals: 'Globals',
  heap: 'heap',
  literal: 'literal',
  freed: 'freed',
  onHeap: (size: string): string => (size ? `heap, ${size}` : 'heap'),
  noType: 'no type yet',
  cells: (count: number): string => counted(count, 'cell'),
  rows: (count: number): string => counted(count, 'row'),
  table: (rows: number, columns: number): string => `${rows} × ${columns}`,
  inRowsOf: (width: number): string => `in rows of ${width}`,
  bytes: (count: number): string => counted(count, 'byte'),
  drawnAs: (name: string): string => `drawn as ${name}`,
  empty: 'No variables at this step',
  notInUse: 'Not in use now ↓',
  more: (count: number): string => `${formatCount(count)} more`,
  inAll: (count: number): string => `${formatCount(count)} in all`,
  knownAs: (names: readonly string[]): string => `as ${names.join(', ')}`,
  running: 'running',
  waiting: 'waiting',
  top: 'top',
  front: 'front',
  back: 'back',
  roles: { stack: 'a stack', queue: 'a queue', backward: 'a queue', deque: 'a deque' },
  inPlay: (from: number, to: number, again?: number): string =>
    from > to
      ? 'No cells are in play'
      : `Cells ${from} to ${to}${again === undefined ? '' : `, and then 0 to ${again},`} are in play`,
  swapped: (a: string, b: string): string => `${a} and ${b} were swapped`,
  below: (count: number): string => `and ${formatCount(count)} more below`,
  heapTree(
    name: string,
    nodes: readonly { parent: string; children: string[] }[],
    more: number,
  ): string {
    const families = nodes
      .filter(({ children }) => children.length > 0)
      .map(({ parent, children }) => `; ${parent} is over ${children.join(' and ')}`);
    const top = nodes[0] ? `${nodes[0].parent} is the root` : 'it is empty';
    return `${name} as a tree: ${top}${families.join('')}${more > 0 ? `; ${messages.below(more)}` : ''}`;
  },
  elsewhere: (name: string): string => `→ ${name}`,
  pointsTo: (name: string): string => `points to ${name}`,
};
