// As much of nbformat 3 and 4 as is read. Outputs are only counted.

import * as v from 'valibot';
import { InputError } from '../../common/input-error.ts';
import { messages } from './messages.ts';
import { nbgraderSchema } from './nbgrader.ts';

const source = v.optional(v.union([v.string(), v.array(v.string())]));
const name = v.nullish(v.string());
const ours = v.nullish(v.record(v.string(), v.unknown()), {});

const cell = v.object({
  cell_type: v.string(),
  source,
  metadata: v.nullish(v.object({ stackbook: ours, nbgrader: v.nullish(nbgraderSchema, {}) }), {}),
  outputs: v.nullish(v.array(v.unknown()), []),
  attachments: v.nullish(v.record(v.string(), v.unknown()), {}),
  // Format 3 has these, for a code cell and for a heading.
  input: source,
  language: name,
  level: v.optional(v.pipe(v.number(), v.minValue(1)), 1),
});

const metadata = v.nullish(
  v.object({
    title: v.fallback(name, null),
    kernelspec: v.nullish(v.object({ name, language: name })),
    language_info: v.nullish(v.object({ name, version: v.fallback(name, null) })),
    stackbook: ours,
  }),
  {},
);

const cells = v.array(cell);
const VERSIONS = {
  4: v.object({ metadata, cells }),
  3: v.pipe(
    v.object({ metadata, worksheets: v.array(v.object({ cells })) }),
    v.transform((file) => ({ ...file, cells: file.worksheets.flatMap((sheet) => sheet.cells) })),
  ),
};

export type JupyterFile = v.InferOutput<(typeof VERSIONS)[4]>;
export type JupyterCell = JupyterFile['cells'][number];

export function checkedFile(data: { readonly nbformat?: unknown }): JupyterFile {
  const version = Number(data.nbformat ?? 4);
  if (version !== 3 && version !== 4) {
    throw new InputError(messages.otherVersion(JSON.stringify(data.nbformat).slice(0, 20)));
  }
  const result = v.safeParse(VERSIONS[version], data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(messages.damaged(v.getDotPath(issue) ?? '', issue.message.slice(0, 200)));
}
