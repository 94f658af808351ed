import { expect, it } from 'vitest';
import { momentAt } from '../../../src/components/views/moment.ts';
import { callPile } from '../../../src/components/views/stack/CallStackView.tsx';
import { roomFor } from '../../../src/components/views/stack/frame-row.ts';
import { trace } from '../../lib/trace/run-natively.ts';

const recording = trace(`function walk(all, n) {
  const own = [n, 100, 200, 300];
  if (n > 0) walk(all, n - 1);
}
walk([10, 20, 30, 40], 5);`);
const deepest = momentAt(recording, recording.call(5).endStep);

it('shortens in a frame only what the Variables panel is drawing', () => {
  const textsOf = (isBrief) =>
    callPile(deepest, { isBrief })
      .row(1)
      .fields.map(({ text }) => text);
  expect(textsOf(false)).toEqual(['[10, 20, 30, 40]', '1', '[1, 100, 200, 300]']);
  expect(textsOf(true)).toEqual(['[…]', '1', '[1, 100, 200, 300]']);
});

it('says how little room the top frames of a deep stack need', () => {
  for (const [all, four, three] of roomFor([callPile(deepest, {})], true).sizes) {
    expect(all.height).toBeGreaterThan(four.height);
    expect(four.height).toBeGreaterThan(three.height);
  }
});
