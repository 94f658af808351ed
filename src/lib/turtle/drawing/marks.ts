/** `#rrggbb`, or the empty string for none. */
export type Paint = string;
export const BLACK = '#000000';
export const WHITE = '#ffffff';

/** Coordinates in the program's units: x, y, x, y and so on. */
export type Points = readonly number[];

export interface Pen {
  readonly colour: Paint;
  readonly fill: Paint;
  readonly width: number;
  readonly isShown: boolean;
}

/** A turtle's own shape, in pixels, pointing up the y axis. Null stands for the pen's colour. */
export interface Shape {
  readonly outline: number;
  readonly parts: readonly { fill: Paint | null; colour: Paint | null; points: Points }[];
}

/** A turtle from one step on. Its heading is in degrees, anticlockwise from the x axis. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly pen: Pen;
  readonly shape: Shape;
}

export interface Lettering {
  readonly text: string;
  readonly align: 'left' | 'center' | 'right';
  readonly face: 'sans' | 'serif' | 'mono';
  readonly isBold: boolean;
  readonly isItalic: boolean;
  readonly isUnderlined: boolean;
}

/** A stroke of any kind. It is on the paper from `step`, and gone from `until`. */
export type Mark = {
  step: number;
  until: number;
  points: Points;
  colour: Paint;
  /** In pixels: a line's width, a dot's diameter, or the height of a text's letters. */
  readonly size: number;
} & (
  | { readonly kind: 'line' | 'fill' | 'dot' }
  | { readonly kind: 'text'; readonly lettering: Lettering }
  | { readonly kind: 'stamp'; readonly pose: Pose }
);

export const isOnPaper = (mark: Mark, step: number): boolean =>
  mark.step <= step && step < mark.until;

/** The steps of a call. What is first seen after `from` and no later than `to` is its work. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const isMadeIn = ({ step }: Mark, { from, to }: Span): boolean => from < step && step <= to;
