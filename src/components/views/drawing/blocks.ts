import { countUpTo } from '../../../lib/puzzles/story/count-up-to.ts';
import { isMadeIn, isOnPaper, type Mark, type Span } from '../../../lib/turtle/drawing/marks.ts';

const BLOCK_SIZE = 256;
export const WHOLE_RUN: Span = { from: -1, to: Number.MAX_SAFE_INTEGER };

/** Neighbouring marks, with the steps at which any of them comes or goes, in order. */
export interface Block {
  readonly marks: readonly Mark[];
  readonly madeAt: Float64Array;
  readonly erasedAt: Float64Array;
}

/** What is shown of one block. While its key stays the same it need not be drawn again. */
export interface Part {
  readonly block: number;
  readonly key: string;
  marks(): Mark[];
}

export function blocksOf(all: readonly Mark[]): Block[] {
  return Array.from({ length: Math.ceil(all.length / BLOCK_SIZE) }, (_, index) => {
    const marks = all.slice(index * BLOCK_SIZE, (index + 1) * BLOCK_SIZE);
    const madeAt = Float64Array.from(marks, ({ step }) => step).sort();
    return { marks, madeAt, erasedAt: Float64Array.from(marks, ({ until }) => until).sort() };
  });
}

/** What was made in a span and is on the paper at a step. With null, even what is not. */
export function partsOf(blocks: readonly Block[], span: Span, step: number | null): Part[] {
  const isShown = (mark: Mark): boolean =>
    isMadeIn(mark, span) && (step === null || isOnPaper(mark, step));
  return blocks.flatMap(({ marks, madeAt, erasedAt }, block) => {
    const first = countUpTo(madeAt, span.from);
    const last = countUpTo(madeAt, Math.min(span.to, step ?? span.to));
    const erased = step === null ? 0 : countUpTo(erasedAt, step);
    if (first >= last || erased === marks.length) return [];
    return {
      block,
      key: `${block} ${first} ${last} ${erased}`,
      marks: () => marks.filter(isShown),
    };
  });
}

/** The layers of the picture at one step, from the bottom up. */
export interface Layers {
  readonly marks: readonly Part[];
  readonly glow: readonly Part[];
  /** What a call that is pointed at has yet to draw, or has drawn and lost. */
  readonly faint: readonly Part[];
  readonly lit: readonly Part[];
}
