import { messages } from './messages.ts';
import { isMain, isOn, type Label, labelAt, type ShapeNode, type Structure } from './structure.ts';

const PRIMES = ['', '′', '″'];
const LONGEST_PATH = 12;

/** What sets a node apart from another that reads the same. It shows only while one does. */
export function twinMark({ twin, twins }: Label, step: number): string {
  if (twins && !twins.some((other) => isOn(other, step))) return '';
  return PRIMES[twin] ?? [...String(twin + 1)].map((digit) => '₀₁₂₃₄₅₆₇₈₉'[+digit]).join('');
}

/** The letters on the way down to a node of a trie. */
function pathTo(node: ShapeNode): string {
  const labels: string[] = [];
  for (let link = node.into.find(isMain); link; link = link.from.into.find(isMain)) {
    if (labels.length === LONGEST_PATH) return `…${labels.join('')}`;
    labels.unshift(link.label);
  }
  return labels.join(labels.some(({ length }) => length > 1) ? '.' : '');
}

/** A node's short name, such as ‹40›. */
export function nameNode({ kind, sentinel }: Structure, node: ShapeNode, step: number): string {
  const label = labelAt(node, step);
  if (node.cell) return `[${label.text}]`;
  if (node === sentinel) return messages.name(messages.sentinel);
  if (label.text) return messages.name(label.text + twinMark(label, step));
  if (node.labels.some(({ text }) => text)) return messages.name(messages.unfinished);
  const isTop = kind === 'tree' && !node.into.some(isMain) && node.out.some(({ label }) => label);
  return messages.name(isTop ? messages.root : pathTo(node) || `#${node.index + 1}`);
}
