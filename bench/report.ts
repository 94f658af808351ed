import type { Row } from './harness.ts';

function tableLine({ what, ours, baseline = '', ratio = '', target }: Row): string {
  const verdict = target ? `${target.text}: ${target.met ? 'met' : 'NOT MET'}` : '';
  return `| ${[what, ours, baseline, ratio, verdict].join(' | ')} |`;
}

const name = process.argv[2];
const benchmark: { default: () => Row[] | Promise<Row[]> } = await import(
  /* @vite-ignore */ `./${name}.js`
);
const rows = await benchmark.default();
console.log(`\n## ${name}\n\n| What | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|`);
console.log(rows.map(tableLine).join('\n'));
