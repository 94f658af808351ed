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
