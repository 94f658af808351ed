// A program could forge what the recorder sends, so reports are read as untrusted input.
import * as v from 'valibot';
import type { Chunk, TermEntry } from '../trace/chunk.ts';

const NEWLINE = 10;
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const pair = v.tuple([whole, whole]);

const TablesSchema = v.object({
  constants: v.array(v.string()),
  routines: v.array(
    v.pipe(
      v.object({
        name: v.string(),
        file: v.string(),
        variables: v.array(v.string()),
        parameters: whole,
        captures: v.array(pair),
      }),
      v.check(({ parameters, variables }) => parameters <= variables.length),
    ),
  ),
  sites: v.array(v.union([v.tuple([whole, whole, v.literal(1)]), pair])),
  terms: v.array(
    v.tupleWithRest(
      [whole, whole, whole, whole, whole, whole],
      v.union([v.string(), v.number(), v.boolean(), v.null()]),
    ),
  ),
});

const FailureSchema = v.object({
  status: v.literal('error'),
  step: v.nullable(whole),
  /** The name of the exception's class. */
  type: v.string(),
  message: v.string(),
  position: v.optional(v.object({ file: v.string(), line: whole, column: v.optional(whole) })),
  /** The text of `a`, where `a[i]` or `a.b` failed. */
  owner: v.optional(v.string()),
  /** For an error from the system, the library's modules that it came through. */
  through: v.optional(v.array(v.string())),
  /** For an index out of range. */
  size: v.optional(whole),
  index: v.optional(v.number()),
});

const EndingSchema = v.variant('status', [
  v.object({ status: v.literal('done') }),
  v.object({
    status: v.literal('limit'),
    limit: v.picklist(['steps', 'frames', 'output', 'memory', 'input']),
    /** The program had ended, and what it left to run at its exit makes no steps. */
    isLeaving: v.optional(v.boolean()),
  }),
  FailureSchema,
]);

export type Failure = v.InferOutput<typeof FailureSchema>;
export type Ending = v.InferOutput<typeof EndingSchema>;

function split(bytes: Uint8Array): [header: unknown, rest: Uint8Array] {
  const end = bytes.indexOf(NEWLINE);
  return [JSON.parse(new TextDecoder().decode(bytes.subarray(1, end))), bytes.subarray(end + 1)];
}

export function readChunk(bytes: Uint8Array): Chunk {
  const [tables, words] = split(bytes);
  const { terms, ...rest } = v.parse(TablesSchema, tables);
  // Copied, because words must start at a multiple of four bytes.
  return {
    ...rest,
    terms: terms as TermEntry[],
    words: new Int32Array(new Uint8Array(words).buffer),
  };
}

export function readEnding(bytes: Uint8Array): Ending {
  return v.parse(EndingSchema, split(bytes)[0]);
}
