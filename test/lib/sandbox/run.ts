import { runCode } from '../../../src/lib/engines/node.ts';

/** Runs source text in the sandbox. `others` are files that it may import. */
export function run(text, { file = 'main.js', others = {}, name, args, input, ...options } = {}) {
  const files = Object.entries({ [file]: text, ...others }).map(([name, text]) => ({ name, text }));
  const language = file.endsWith('.ts') ? 'typescript' : 'javascript';
  return runCode({ language, files, entry: { file, name }, args, input }, options);
}

/** What a program prints, if it finishes. */
export async function printed(text, options) {
  const { outcome, output } = await run(text, options);
  if (outcome.status !== 'done') throw new Error(`${outcome.problem.message}\n${output}`);
  return output;
}
