import * as v from 'valibot';

/** The fields of a `TypedInput`, for each format that stores one. */
export const typedInputEntries = {
  input: v.optional(v.string()),
  isInputEnded: v.optional(v.boolean()),
};
