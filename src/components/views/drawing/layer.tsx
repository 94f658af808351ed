import type { JSX } from 'preact';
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

export function blocksOf(all: readonly Mark[]): Block[] {
  return Array.from({ length: Math.ceil(all.length / BLOCK_SIZE) }, (_, index) => {
    const marks = all.slice(index * BLOCK_SIZE, (index + 1) * BLOCK_SIZE);
    const madeAt = Float64Array.from(marks, ({ step }) => step).sort();
    return { marks, madeAt, erasedAt: Float64Array.from(marks, ({ until }) => until).sort() };
  });
}

/** Draws what was made in a span and is on the paper at a step. With null, even what is not. */
export type Layer = (span: Span, step: number | null) => (JSX.Element | null)[];

/**
 * A step costs the blocks that it changes. Each of the others gives the very element that it gave
 * before, which Preact passes over.
 */
export function createLayer(
  blocks: readonly Block[],
  draw: (marks: Mark[]) => JSX.Element[],
): Layer {
  const drawn: { key: string; element: JSX.Element }[] = [];
  return (span, step) =>
    blocks.map(({ marks, madeAt, erasedAt }, index) => {
      const first = countUpTo(madeAt, span.from);
      const last = countUpTo(madeAt, Math.min(span.to, step ?? span.to));
      const erased = step === null ? 0 : countUpTo(erasedAt, step);
      if (first >= last || erased === marks.length) return null;
      const key = `${first} ${last} ${erased}`;
      if (drawn[index]?.key !== key) {
        const shown = marks.filter(
          (mark) => isMadeIn(mark, span) && (step === null || isOnPaper(mark, step)),
        );
        drawn[index] = { key, element: <Group key={index} content={draw(shown)} /> };
      }
      return drawn[index].element;
    });
}

const Group = ({ content }: { content: JSX.Element[] }): JSX.Element => <g>{content}</g>;
