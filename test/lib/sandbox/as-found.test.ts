import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readProgram } from '../../../src/cli/read-program.ts';
import { runCode } from '../../../src/lib/engines/node.ts';
import { languageOfFile } from '../../../src/lib/languages/languages.ts';

/** Other people's programs, which are kept beside the project and not in it. */
const FOLDER = process.env.AS_FOUND ?? '../shared/programs/as-found';
const names = existsSync(FOLDER)
  ? readdirSync(FOLDER).filter((name) => /^(js|py)-.*\.(js|py)$/.test(name))
  : [];

if (names.length === 0) test.skip(`programs as found: there are none in ${FOLDER}`, () => {});

test.each(names)('%s prints what its real runtime does', async (name) => {
  const beside = (ending) => join(FOLDER, name.replace(/\w+$/, ending));
  const language = languageOfFile(name);
  const { output, outcome } = await runCode({
    language,
    files: await readProgram(join(FOLDER, name), language),
    entry: { file: name },
    input: { text: existsSync(beside('in')) ? readFileSync(beside('in'), 'utf8') : '' },
  });
  expect({ output, outcome }).toEqual({
    output: readFileSync(beside('out'), 'utf8'),
    outcome: { status: 'done' },
  });
});
