import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant } from 'quickjs-emscripten-core';
import { runScript } from '../src/lib/sandbox/node.ts';
import type { Recording } from '../src/lib/trace/timeline.ts';
import { figure, mediansInTurn, type Row } from './harness.ts';

const SIZES = [5_000, 50_000];
/** Ten times the work takes ten times as long if a step costs what it changed, and else a hundred. */
const MOST_GROWTH = 20;

/** The line that is run for each `i`, and the one that sets it up. */
const CASES: readonly (readonly [change: string, start: string])[] = [
  ['product *= BigInt(i)', 'let product = 1n'],
  ['[a, b] = [b, a + b]', 'let a = 0n, b = 1n'],
  ['cells[BigInt(i)] = i', 'const cells = [0]'],
  ["s += 'line ' + i + '\\n'", "let s = ''"],
  ["s = 'line ' + i + '\\n' + s", "let s = ''"],
  ["o.text += 'line ' + i + '\\n'", "const o = { text: '' }"],
  ["Object.assign(o, { ['k' + i]: i })", 'const o = {}'],
];

const quickJs = await newQuickJSWASMModuleFromVariant(variant);

async function recorded(text: string): Promise<Recording> {
  const files = [{ name: 'main.js', text }];
  const recording = await runScript({ language: 'javascript', files, entry: { file: 'main.js' } });
  if (recording.outcome?.status !== 'done') throw new Error(JSON.stringify(recording.outcome));
  return recording;
}

async function row([change, start]: (typeof CASES)[number]): Promise<Row> {
  const texts = SIZES.map(
    (size) => `(() => {\n${start};\nfor (let i = 1; i <= ${size}; i++) ${change};\n})();`,
  );
  const [small, large, plainSmall, plainLarge] = await mediansInTurn(
    [
      ...texts.map((text) => () => recorded(text)),
      ...texts.map((text) => () => quickJs.evalCode(text)),
    ],
    3,
  );
  const { byteLength } = await recorded(texts[1]);
  // Where the engine's own time grows faster than the work, that much is not the recorder's.
  const growth = (large - plainLarge) / (small - plainSmall);
  return {
    what: `JavaScript: ${change}, ${SIZES.map(figure).join(' and ')} times`,
    ours: `${figure(small)} and ${figure(large)} ms, ${figure(byteLength / 1e6)} MB`,
    baseline: `${figure(plainSmall)} and ${figure(plainLarge)} ms, in QuickJS, not recorded`,
    ratio: `recording costs ${figure(growth)} times as much`,
    target: { text: `at most ${MOST_GROWTH} times`, met: growth <= MOST_GROWTH },
  };
}

export default async function growthJavaScript(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const each of CASES) rows.push(await row(each));
  return rows;
}
