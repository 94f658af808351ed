// Where each node is over the whole run, in CSS pixels at the usual size of type.

import { largest, lastStarted, rising } from '../../common/collections.ts';
import { countUpTo } from '../../puzzles/story/count-up-to.ts';
import type { Notes } from '../notes.ts';
import { endOf, type Label, type Period, type ShapeNode, type Structure } from '../structure.ts';
import type { Box, Extent } from './geometry.ts';

/** A node stays in one place for a while. */
export interface Stay extends Period, Box {}

export interface Layout extends Extent {
  readonly metrics: Metrics;
  /** By node, in order. */
  readonly stays: readonly (readonly Stay[])[];
  /** When a squeezed tree fits its room. It is then in the middle of the layout. */
  readonly narrow?: readonly Period[];
  /** A list has a place for null before its first node, as well as after its last. */
  readonly hasLeftNull?: boolean;
  /** The `y` of the lower of two rows, whose tags hang under it, clear of the links between them. */
  readonly tagsUnder?: number;
}

export interface Setting {
  /** From 0, with the least type and gaps that can be read, to 1, with all the room wanted. */
  readonly looseness: number;
  /** The same for the gaps from side to side, which may be wide in a picture that must be low. */
  readonly spread: number;
  readonly showsNotes: boolean;
  /**
   * A list that only just fails to fit has shorter arrows, and no place for null on its left.
   * A tree keeps only the seats that it needs for a while.
   */
  readonly isSqueezed?: boolean;
}

export interface Metrics {
  readonly setting: Setting;
  readonly font: number;
  /** For tags, notes and weights. */
  readonly smallFont: number;
  readonly corner: number;
  /** The width of the word that ends a list. */
  readonly nullWidth: number;
  readonly showsNotes: boolean;
  /** A length that is `tight` at the least looseness and `loose` at the most. */
  range(tight: number, loose: number): number;
  /** The same for a length from side to side. */
  across(tight: number, loose: number): number;
  /** Room for all that it reads in the run, or in a period of it. */
  sizeOf(node: ShapeNode, period?: Period): Extent;
}

/** Tall enough to press. */
export const TAG_HEIGHT = 24;

/** The code font's letters are 0.6 em wide, and those of East Asia and emoji about twice that. */
export function textWidth(text: string, font: number): number {
  let letters = 0;
  for (const letter of text) letters += (letter.codePointAt(0) as number) >= 0x2e80 ? 2 : 1;
  return Math.ceil(letters * 0.6 * font);
}

export const tagWidth = (name: string, { smallFont }: Metrics): number =>
  Math.max(24, textWidth(name, smallFont) + 10);

export function metricsOf(structure: Structure, notes: Notes, setting: Setting): Metrics {
  const { looseness, spread, showsNotes } = setting;
  const range = (tight: number, loose: number) => Math.round(tight + (loose - tight) * looseness);
  const font = range(12, 15);
  const smallFont = range(11, 12);
  const isList = structure.kind === 'list';
  const isBlank = structure.nodes.every(({ labels }) => labels.every(({ text }) => !text));
  const hasNotes = showsNotes && notes.widest.length > 0;
  const height = hasNotes ? range(38, 42) : isBlank ? range(18, 24) : range(26, 34);
  const noteWidth = hasNotes
    ? notes.widest.reduce((sum, text) => sum + Math.max(24, textWidth(text, smallFont) + 8), 4)
    : 0;
  function widthOf(labels: readonly Label[]): number {
    const text = largest(
      labels,
      ({ text, twin }) =>
        textWidth(text, font) + (twin > 2 ? 7 * String(twin + 1).length : twin > 0 ? 7 : 0),
    );
    return Math.max(isList ? range(24, 40) : height, text + range(8, 14), noteWidth);
  }
  const widths = structure.nodes.map(({ labels }) => widthOf(labels));
  const during = (labels: readonly Label[], { start, end }: Period): Label[] =>
    labels.slice(Math.max(0, lastStarted(labels, start)), lastStarted(labels, end - 1) + 1);
  return {
    setting,
    font,
    smallFont,
    nullWidth: textWidth(String(endOf(structure)), smallFont) + 2,
    corner: isList ? 6 : 21,
    showsNotes: hasNotes,
    range,
    across: (tight, loose) => Math.round(tight + (loose - tight) * spread),
    sizeOf: ({ index, labels }, period) => ({
      width: period ? widthOf(during(labels, period)) : widths[index],
      height,
    }),
  };
}

export function stayAt(stays: readonly Stay[], step: number): Stay | undefined {
  const stay = stays[stays.length === 1 ? 0 : lastStarted(stays, step)];
  return stay && stay.start <= step && step < stay.end ? stay : undefined;
}

/** Long enough to see it fade. */
export const FADING_STEPS = 10;

/** By node: one that nothing reaches is left there, faded, until the links next change. */
export function goneSteps({ nodes, links }: Structure): number[] {
  const changes = rising(links.flatMap(({ start, end }) => [start, end]));
  return nodes.map(({ end }) => changes[countUpTo(changes, end + FADING_STEPS)] ?? Infinity);
}
