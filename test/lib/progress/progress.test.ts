import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/common/input-error.ts';
import { seededRandom } from '../../../src/lib/common/random.ts';
import { withAnswer, withStanding, withVariant } from '../../../src/lib/progress/answering.ts';
import { withEdit } from '../../../src/lib/progress/edits.ts';
import { readProgressFile } from '../../../src/lib/progress/format.ts';
import { mergeProgress } from '../../../src/lib/progress/merge.ts';
import { bestScore, countPassed, emptyProgress } from '../../../src/lib/progress/progress.ts';
import { withAttempt, withCredit } from '../../../src/lib/progress/record.ts';

const sample = readFileSync('test/formats/progress-v1.json', 'utf8');
const sampleV2 = readFileSync('test/formats/progress-v2.json', 'utf8');
const attempt = (score, at) => ({ seed: 'book', language: 'typescript', answer: at, score, at });

test('the frozen sample opens', () => {
  const progress = readProgressFile(sample);
  expect(countPassed(progress, Object.keys(progress.exercises))).toBe(1);
  expect(progress.exercises['maze-recursion/frames-alive'].first.misconception).toBe(
    'recursion-is-a-loop',
  );
  expect(progress.edits['hanoi/recursive'].text).toContain('moveTower');
  expect(progress.lastLesson.text).toBe('maze-recursion');
});

test('the frozen sample with earlier work opens whole', () => {
  expect(readProgressFile(sampleV2)).toEqual(JSON.parse(sampleV2));
});

test('more practice keeps the first attempt and the best', () => {
  const attempts = [attempt(0.5, 1), attempt(1, 2), attempt(0, 3)];
  const progress = attempts.reduce((so, far) => withAttempt(so, 'a/b', far), emptyProgress);
  expect(progress.exercises['a/b']).toEqual({ attempts: 3, first: attempts[0], best: attempts[1] });
});

test('credit for unfinished work is not an attempt', () => {
  const progress = withCredit(emptyProgress, 'a/b', attempt(0.25, 1));
  expect([bestScore(progress, 'a/b'), progress.exercises['a/b'].attempts]).toEqual([0.25, 0]);
});

test('opening a file loses no score, whichever way round', () => {
  const school = withEdit(withAttempt(emptyProgress, 'a/b', attempt(1, 5)), 'x', {
    text: 'old',
    at: 1,
  });
  let home = withAttempt(emptyProgress, 'a/b', attempt(0, 2));
  home = withEdit(withAttempt(home, 'a/c', attempt(1, 3)), 'x', { text: 'new', at: 9 });
  const merged = mergeProgress(school, home);
  expect(merged).toEqual(mergeProgress(home, school));
  expect(countPassed(merged, ['a/b', 'a/c'])).toBe(2);
  expect([merged.exercises['a/b'].first.at, merged.edits.x.text]).toEqual([2, 'new']);
});

const KEY = { id: 'a/b', seed: 'book', name: 'python' };
const typed = (progress, text, at, seen?) => withAnswer(progress, KEY, { seen, typed: text, at });
const hinted = (progress, at) => withStanding(progress, KEY, () => ({ hints: 1 }), at);

test('a hint taken later does not hide a file’s code', () => {
  const file = typed(emptyProgress, 'mine', 1);
  for (const merged of [
    mergeProgress(hinted(emptyProgress, 2), file),
    mergeProgress(file, hinted(emptyProgress, 2)),
  ]) {
    expect(merged.exercises['a/b'].work).toMatchObject({ drafts: { python: 'mine' }, hints: 1 });
    expect(merged.exercises['a/b'].earlier).toBeUndefined();
  }
});

test('of two drafts the later typed is on screen, and opening the file again adds nothing', () => {
  const file = typed(emptyProgress, 'new', 2);
  const merged = mergeProgress(hinted(typed(emptyProgress, 'old', 1), 3), file);
  expect(merged.exercises['a/b']).toMatchObject({
    work: { drafts: { python: 'new' } },
    earlier: [{ drafts: { python: 'old' } }],
  });
  expect(mergeProgress(merged, file)).toEqual(merged);
});

test('a variant comes back with its draft and its hints', () => {
  const left = withVariant(hinted(typed(emptyProgress, 'mine', 1), 2), 'a/b', 'x', 3);
  expect(withVariant(left, 'a/b', 'book', 4).exercises['a/b']).toMatchObject({
    work: { seed: 'book', drafts: { python: 'mine' }, hints: 1 },
    earlier: [{ seed: 'x' }],
  });
});

test('typing keeps no earlier draft, but pasting over it all does', () => {
  const code = 'def total(items): return sum(items)';
  let progress = emptyProgress;
  for (let length = 1; length <= code.length; length++) {
    progress = typed(progress, code.slice(0, length), length, code.slice(0, length - 1));
  }
  expect(progress.exercises['a/b'].earlier).toBeUndefined();
  expect(typed(progress, 'pass', 99, code).exercises['a/b'].earlier).toMatchObject([
    { drafts: { python: code } },
  ]);
});

test.each([
  ['', 'empty'],
  [sample.slice(0, 200), 'cut short'],
  ['{"format":"stackbook-notebook","version":1}', 'It is a Stackbook notebook'],
  [sample.replace('"version": 1', '"version": 3'), 'newer Stackbook'],
  [sample.replace('"score": 1', '"score": 7'), 'damaged at exercises.maze-recursion/frames-alive.'],
])('a bad file is refused with its cause (%#)', (text, cause) => {
  expect(() => readProgressFile(text)).toThrow(cause);
});

test.each([sample, sampleV2])(
  'a mangled file opens and merges, or is refused clearly (%#)',
  (whole) => {
    const random = seededRandom('progress');
    const pieces = whole.match(/"[^"]*"|[\w.]+|\S/g);
    const swaps = ['null', '[]', '{}', '-1', '"__proto__"', '1e999', '""', 'true', ''];
    let opened = 0;
    for (let round = 0; round < 2000; round++) {
      const text = pieces.with(random.int(0, pieces.length - 1), random.pick(swaps)).join('');
      try {
        const merged = mergeProgress(emptyProgress, readProgressFile(text));
        opened++;
        expect(() => readProgressFile(JSON.stringify(merged))).not.toThrow();
      } catch (error) {
        expect(error, text).toBeInstanceOf(InputError);
      }
    }
    expect(opened).toBeGreaterThan(0);
  },
);
