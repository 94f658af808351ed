import { expect, test } from 'vitest';
import { renderMarkdown } from '../../../src/lib/notebook/markdown.ts';

const tagsIn = (html) => [...html.matchAll(/<(\w+)/g)].map((match) => match[1]);

test('formats Markdown, under the page’s own heading', () => {
  const html = renderMarkdown('# Big\n\n**b** `c`\n\n- item');
  expect(tagsIn(html)).toEqual(['h2', 'p', 'strong', 'code', 'ul', 'li']);
});

test.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '[a](javascript:alert(1))',
  '[a](JaVa&#83;cript:alert(1))',
  '<javascript:alert(1)>',
  '[a](data:text/html,hello)',
  '[a](//example.org)',
  '[a]\n\n[a]: vbscript:x',
])('%s stays text', (text) => {
  expect(new Set(tagsIn(renderMarkdown(text)))).toEqual(new Set(['p']));
});

test('a picture is a link that tells its host nothing', () => {
  const html = renderMarkdown('![cat](https://example.org/cat.png)');
  expect(tagsIn(html)).toEqual(['p', 'a']);
  expect(html).toContain('noreferrer');
});

const asTyped = (text) => renderMarkdown(text, { keepsLines: true }).trim();

test.each([
  ['Monday: read\nTuesday: code', 'Monday: read<br>Tuesday: code'],
  ['Bring:\n   a pencil', 'Bring:<br>   a pencil'],
  ['Is 2*3*4 the same as a**b**c?', 'Is 2*3*4 the same as a**b**c?'],
  ['Write __init__ and move_one_disc', 'Write __init__ and move_one_disc'],
  ['Week 3\n======', 'Week 3<br>======'],
  ['[Room]: B12', '[Room]: B12'],
  ['Type <your id>', 'Type &lt;your id&gt;'],
])('the plain note %j reads as it was typed', (text, html) => {
  expect(asTyped(text)).toBe(`<p>${html}</p>`);
});

test('a note keeps its own numbers, and takes Markdown as safely as a notebook', () => {
  expect(asTyped('2. one\n5. two').match(/value="\d"/g)).toEqual(['value="2"', 'value="5"']);
  const html = asTyped('_**a**_ `b` [c](https://example.org) [d](javascript:x) <img src=x>');
  expect(tagsIn(html)).toEqual(['p', 'em', 'strong', 'code', 'a']);
});
