import { formatCount } from '../../../lib/common/counted.ts';

const listed = (items: readonly string[]): string => items.join(', ');

const marked = (name: string): string => `marked by ${name}`;

export const messages = {
  kinds: { list: 'Linked list', tree: 'Linked nodes, from the root down', graph: 'Graph' },
  heads: 'Array of linked lists',
  someCells: (drawn: number, all: number): string => `(${drawn} of ${formatCount(all)})`,
  inFunction: (code: string, name: string): string => `${code} in ${name}`,
  freed: 'freed',
  pastEnd: 'This run is too long to draw its linked data this far in.',
  under: (names: readonly string[]): string => `in small type: ${names.join(', ')}`,
  more: (count: number): string => `${count.toLocaleString('en')} more`,
  arrows: { left: '←', up: '↑', down: '↓', right: '→' },
  look: { left: 'Look left', up: 'Look up', down: 'Look down', right: 'Look right' },
  text: {
    link: (field: string, to: string): string => `${field} is ${to}`,
    leads: (field: string, to: readonly string[]): string => `${field} has ${listed(to)}`,
    joined: (to: readonly string[]): string => `joined to ${listed(to)}`,
    edges: (to: readonly string[]): string => `leads to ${listed(to)}`,
    labelled: (to: string, label: string): string => `${to} by ${label}`,
    tags: (names: readonly string[]): string => `pointed at by ${listed(names)}`,
    nulls: (names: readonly string[], nothing: string): string => `${listed(names)}: ${nothing}`,
    marks: { fill: marked, ring: marked, red: () => 'red', black: () => 'black' },
    current: 'the running code is here',
    waiting: 'a waiting call is here',
    unreached: 'nothing reaches it any more',
    freed: 'its memory was freed, or its frame has gone',
    unset: 'not set',
    changed: 'just changed',
  },
};
