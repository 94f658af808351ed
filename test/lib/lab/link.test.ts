import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/common/input-error.ts';
import { seededRandom } from '../../../src/lib/common/random.ts';
import { toTextCode } from '../../../src/lib/common/text-code.ts';
import { arrowsLink } from '../../../src/lib/lab/arrows.ts';
import { hanoiLink } from '../../../src/lib/lab/hanoi.ts';
import { fromFragment, toFragment } from '../../../src/lib/lab/link.ts';
import { mazeLink } from '../../../src/lib/lab/maze.ts';
import { solverInLab } from '../../../src/lib/lab/solver-link.ts';

const frozen = JSON.parse(
  readFileSync(new URL('../../formats/lab-link-v1.json', import.meta.url), 'utf8'),
);
const links = { arrows: arrowsLink, hanoi: hanoiLink, maze: mazeLink };
const { hanoi } = frozen;
const ROW = { grid: [[0, 0, 0]], start: { x: 1, y: 0 }, exits: [{ x: 2, y: 0 }] };

test.each(Object.keys(links))('a version 1 link to the %s lab still opens', (lab) => {
  expect(fromFragment(links[lab], frozen[lab].fragment)).toEqual({ state: frozen[lab].state });
});

test('a version 2 link opens with the edit that it carries', () => {
  const { fragment, state, edit } = JSON.parse(
    readFileSync(new URL('../../formats/lab-link-v2.json', import.meta.url), 'utf8'),
  );
  expect(fromFragment(hanoiLink, fragment)).toEqual({ state, edit });
  expect(fromFragment(hanoiLink, toFragment(hanoiLink, state, edit))).toEqual({ state, edit });
});

test('a version 3 link opens with its hidden panels', () => {
  const { fragment, ...linked } = JSON.parse(
    readFileSync(new URL('../../formats/lab-link-v3.json', import.meta.url), 'utf8'),
  );
  expect(fromFragment(hanoiLink, fragment)).toEqual(linked);
});

test.each([
  [arrowsLink, 'arrows/stack', { down: 1, up: 1, cells: [0, 1, -1] }, { cells: [0, 1, -1] }],
  [hanoiLink, 'hanoi/way-home', { discs: 2, pegs: [[2], [1], []] }, { from: [[2], [1], []] }],
  [mazeLink, 'maze/depth-first-stack', { maze: ROW }, { maze: { walls: '0', start: ROW.start } }],
])('a game’s solver gives a link that its lab opens: %#', (link, program, input, expected) => {
  const address = new URL(solverInLab({ program, input, at: 'move 1' }), 'https://a.test/');
  expect(address.pathname).toBe(`/lab/${link.lab}/`);
  const solver = program.split('/')[1];
  const { state } = fromFragment(link, address.hash);
  expect(state).toMatchObject({ view: 'solve', solver, at: 'move 1', ...expected });
});

test('a link that ends a sentence opens, and a heading’s fragment is no link', () => {
  expect(fromFragment(hanoiLink, `${hanoi.fragment}).`)).toEqual({ state: hanoi.state });
  expect(fromFragment(hanoiLink, '#main')).toBeNull();
});

const changed = (fields) => toFragment(hanoiLink, { ...hanoi.state, ...fields });

test.each([
  [hanoi.fragment.slice(0, -9), 'cut short or changed'],
  [frozen.arrows.fragment, 'for the arrows lab'],
  [`#lab=${toTextCode({ format: 'stackbook-lab-link', version: 4 })}`, 'from a newer Stackbook'],
  [
    toFragment(hanoiLink, hanoi.state, { program: 'hanoi/stack', language: 'c', text: '' }),
    'damaged at edit.language',
  ],
  [changed({ discs: 2.5 }), 'damaged at state.discs'],
  [changed({ from: [[1, 2, 3, 4], [], []] }), 'no larger disc on a smaller'],
  [changed({ legend: { discs: 3, move: '8' } }), 'from 0 to 7'],
])('a bad link is refused with its cause: %#', (fragment, cause) => {
  expect(() => fromFragment(hanoiLink, fragment)).toThrow(cause);
});

test.each(Object.keys(links))(
  'junk in any field of a link to the %s lab opens or is refused',
  (lab) => {
    const random = seededRandom(lab);
    const junk = [
      undefined,
      null,
      -1,
      0,
      2,
      1e99,
      0.5,
      '',
      'x',
      [],
      [[]],
      [null],
      [[9], [], []],
      {},
      true,
    ];
    const outcomes = new Set();
    for (let round = 0; round < 150; round++) {
      const state = { ...frozen[lab].state };
      for (let n = random.int(1, 2); n > 0; n--)
        state[random.pick(Object.keys(state))] = random.pick(junk);
      try {
        fromFragment(links[lab], toFragment(links[lab], state));
        outcomes.add('opened');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        outcomes.add('refused');
      }
    }
    expect([...outcomes].sort()).toEqual(['opened', 'refused']);
  },
);
