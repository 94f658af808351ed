import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

// axe cannot judge lines, or text inside a drawing, so the tokens are checked here.
function coloursIn(file) {
  const css = readFileSync(new URL(`../../src/styles/${file}`, import.meta.url), 'utf8');
  return Object.fromEntries(
    [...css.matchAll(/--([\w-]+): #(\w{6});/g)].map(([, name, hex]) => [name, hex]),
  );
}

/** Relative luminance, as WCAG 2.2 defines it. */
function luminance(hex) {
  const [r, g, b] = hex.match(/../g).map((pair) => {
    const value = Number.parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

const light = coloursIn('tokens.css');
const STATES = ['current', 'waiting', 'done', 'dead', 'illegal'];
const GROUNDS = ['paper', 'surface', 'sunken'];
const named = (prefix) => Object.keys(light).filter((name) => name.startsWith(prefix));

describe.each([
  ['light', light],
  ['dark', { ...light, ...coloursIn('dark.css') }],
])('the %s theme', (_, colours) => {
  const tooFaint = (fronts, backs, least) =>
    fronts.flatMap((front) =>
      backs.flatMap((back) => {
        const [low, high] = [front, back]
          .map((name) => luminance(colours[name]))
          .sort((a, b) => a - b);
        return (high + 0.05) / (low + 0.05) < least ? [`${front} on ${back}`] : [];
      }),
    );

  test('text has 4.5 to 1 on every ground', () => {
    const inks = [
      'ink',
      'ink-soft',
      'accent',
      ...STATES.map((state) => `${state}-ink`),
      ...named('code-'),
    ];
    expect(tooFaint(inks, [...GROUNDS, ...STATES.map((state) => `${state}-soft`)], 4.5)).toEqual(
      [],
    );
    expect(tooFaint(['on-paint'], ['wood', ...named('paint-')], 4.5)).toEqual([]);
  });

  test('lines and walls have 3 to 1', () => {
    expect(tooFaint([...STATES, 'rule-strong', 'focus', 'wall'], [...GROUNDS, 'floor'], 3)).toEqual(
      [],
    );
  });
});
