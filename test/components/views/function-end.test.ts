import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { stepReader } from '../../../src/components/player/read-step.ts';
import { CodeView } from '../../../src/components/views/code/CodeView.tsx';
import { trace as tracePython } from '../../lib/python/run-python.ts';
import { trace } from '../../lib/trace/run-natively.ts';

/** The lit row of the code, as its words, and the sentence, when the first call returns. */
async function atReturn(name, text) {
  const recording = await (name.endsWith('.py') ? tracePython(text) : trace(text));
  const files = [{ name, text }];
  const { endStep } = recording.call(0);
  const { moment, sentence } = stepReader(recording, files)(endStep, endStep);
  const rows = render(h(CodeView, { moment, files })).match(/<li[^>]*aria-current.*?<\/li>/g);
  expect(rows).toHaveLength(1);
  return { row: rows[0].replace(/(<[^>]*>|\s)+/g, ' ').trim(), sentence };
}

const FIND = 'def find(n):\n    if n > 0:\n        return n\n';

test.each([
  ['main.py', `${FIND}\nfind(0)`, '4 ', 'None'],
  ['main.py', `${FIND}find(0)`, '', 'None'],
  ['main.js', 'function find(n) {\n  if (n > 0) return n;\n}\nfind(0);', '3 } ', 'undefined'],
  ['main.js', 'function find(n) {\n  if (n > 0) return n; }\nfind(0);', '', 'undefined'],
])(
  'a function that falls off its end lights no line of code: %s %j',
  async (name, text, start, nothing) => {
    expect(await atReturn(name, text)).toEqual({
      row: `${start}end of the function: gives back ${nothing}`,
      sentence: `\`0 > 0\` is \`${name === 'main.py' ? 'False' : 'false'}\`, so \`find(0)\` reaches its end, and gives back \`${nothing}\`.`,
    });
  },
);

test.each([
  ['main.py', `${FIND}find(1)`],
  ['main.js', 'function find(n) {\n  if (n > 0)\n    return n; }\nfind(1);'],
])('a return on the last line lights that line: %s', async (name, text) => {
  const { row, sentence } = await atReturn(name, text);
  expect(row).toMatch(/^3 return n/);
  expect(sentence).toMatch(/`find\(1\)` returns `1`\.$/);
});
