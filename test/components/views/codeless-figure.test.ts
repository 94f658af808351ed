import { expect, it } from 'vitest';
import { stepReader } from '../../../src/components/player/read-step.ts';
import { callPile } from '../../../src/components/views/stack/CallStackView.tsx';
import { trace } from '../../lib/trace/run-natively.ts';

const text = `function f(n) {
  if (n === 0) return 0;
  for (let i = 0; i < 1; i++) n--;
  const rest = f(n);
  return rest + 1;
}
f(2);`;

/** Every sentence of the run, and all that its frames say of where they are. */
function wordsOf(isCodeless) {
  const recording = trace(text);
  const read = stepReader(recording, [{ name: 'main.js', text }], undefined, isCodeless);
  return Array.from({ length: recording.length }, (_, step) => {
    const { moment, inside, sentence } = read(step, step);
    const { size, row } = callPile(moment, inside);
    const rows = Array.from({ length: size }, (_, index) => row(index));
    return [sentence, ...rows.flatMap(({ status, line }) => [status, line?.label ?? ''])];
  }).flat();
}

it('names no line where no code is on show', () => {
  expect(wordsOf(false)).toContain('waits at line 4');
  const words = wordsOf(true);
  expect(words.filter((each) => /line/.test(each))).toEqual([]);
  expect(words).toEqual(
    expect.arrayContaining(['waits', 'running', 'Next, the code asks whether `n === 0`.']),
  );
});
