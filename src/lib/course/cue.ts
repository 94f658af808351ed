import * as v from 'valibot';
import { PUZZLE_IDS } from '../puzzles/puzzles.ts';
import { figureFragment } from './figure-link.ts';

const text = v.pipe(v.string(), v.trim(), v.nonEmpty('must not be empty'));

export const cueSchema = v.pipe(
  v.strictObject({
    text,
    lab: v.optional(v.picklist([...PUZZLE_IDS, 'hanoi-legend'])),
    figure: v.optional(text),
    /** For a player: a landmark, the values of its fields, the size of a step, and a tab. */
    at: v.optional(text),
    input: v.optional(v.record(v.string(), v.unknown())),
    by: v.optional(text),
    tab: v.optional(text),
    /** For a figure with radio buttons: the label of one. */
    choice: v.optional(text),
  }),
  v.check(({ lab, figure }) => !lab !== !figure, 'must name either a figure or a lab'),
  v.check((cue) => !cue.lab || !(setsPlayer(cue) || cue.choice), 'only a figure can be set up'),
);

/** What a teacher's guide says to put on the projector, and where that is. */
export type Cue = v.InferOutput<typeof cueSchema>;

export function setsPlayer({ at, input, by, tab }: Record<string, unknown>): boolean {
  return Boolean(at || input || by || tab);
}

/** The part of the lesson's address, from `#` on, that opens a cue's figure. */
export function cueFragment(cue: Cue): string {
  const { figure = '', at = 'start', input = {}, by, tab, choice } = cue;
  if (!setsPlayer(cue) && !choice) return figureFragment(figure);
  return figureFragment(figure, { at, input, hidden: [], size: by, tab: tab ?? choice });
}
