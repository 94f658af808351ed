import { expect, test } from 'vitest';
import { checkCue } from '../../../src/components/lesson/build/check-cues.ts';
import { cueFragment } from '../../../src/lib/course/cue.ts';
import { checkCueLinks } from '../../../tooling/astro/lesson-figures.ts';

const three = { program: 'hanoi/recursive', input: { discs: 3 } };
const check = (cue) => checkCue({ text: 'Look.', figure: 'three', ...cue }, three, ['board']);

test('a cue’s step is looked for in the run of the cue’s own input', async () => {
  await expect(check({ at: 'move 8' })).rejects.toThrow(/"Look\.".*no step "move 8"/);
  await expect(check({ at: 'move 15', input: { discs: 4 } })).resolves.toBeUndefined();
});

test.each([
  [{ input: { n: 4 } }, 'no field "n"'],
  [{ tab: 'tree' }, 'no tab "tree"'],
  [{ by: 'leap' }, 'no size of step "leap"'],
])('a cue with %j fails the build', async (cue, message) => {
  await expect(check(cue)).rejects.toThrow(message);
});

test('a cue that names a missing figure or choice fails the build', () => {
  const lesson = `<figure data-figure="a/b+c"></figure><div id="figure-parts"></div>
    <figure><label><input type="radio"> 2 </label></figure><label><input type="radio"> 3 </label>`;
  const build = (cue) => () =>
    checkCueLinks('x', lesson, `<a href="../x/${cueFragment(cue).replace('&', '&amp;')}">`);
  expect(build({ figure: 'a/b+c' })).not.toThrow();
  expect(build({ figure: 'parts', choice: '2' })).not.toThrow();
  expect(build({ figure: 'gone' })).toThrow('names "gone", but it has no such figure');
  expect(build({ figure: 'parts', choice: '3' })).toThrow('only choices are: 2.');
  expect(build({ figure: 'parts', at: 'end' })).toThrow('only choices are: 2.');
});
