import * as v from 'valibot';
import { InputError } from '../common/input-error.ts';
import { fromLinkCode, toTextCode } from '../common/text-code.ts';
import { readVersioned, withVersion } from '../common/versioned.ts';
import { COURSE_LANGUAGES } from '../languages/languages.ts';
import { typedInputEntries } from '../trace/typed-input-schema.ts';

const FORMAT = {
  name: 'stackbook-lab-link',
  noun: 'lab link',
  version: 3,
  // Version 1 had no `edit`, and version 2 no `hidden`.
  upgrades: { 1: v.looseObject({}), 2: v.looseObject({}) },
};
const PREFIX = '#lab=';

const linkedEdit = v.object({
  /** The solver's id, such as `hanoi/recursive`. */
  program: v.string(),
  language: v.picklist(COURSE_LANGUAGES),
  text: v.string(),
  ...typedInputEntries,
});

/** The code that a link's maker ran in place of the book's listing. */
export type LinkedEdit = v.InferOutput<typeof linkedEdit>;

export interface Linked<State> {
  readonly state: State;
  readonly edit?: LinkedEdit;
  /** The names of the player's panels that are not shown. */
  readonly hidden?: readonly string[];
}

/** What one lab's links hold. */
export interface LabLink<State> {
  /** The lab's folder under `lab/`. */
  readonly lab: string;
  readonly schema: v.GenericSchema<unknown, State>;
}

/** The part of an address from `#` on. A fragment never reaches a server. */
export function toFragment<State>(
  { lab }: LabLink<State>,
  state: State,
  edit?: LinkedEdit,
  hidden?: readonly string[],
): string {
  return PREFIX + toTextCode(withVersion(FORMAT, { lab, state, edit, hidden }));
}

/** Null for a fragment that is no lab link, such as a heading's. */
export function fromFragment<State>(link: LabLink<State>, fragment: string): Linked<State> | null {
  if (!fragment.startsWith(PREFIX)) return null;
  const data = fromLinkCode(fragment.slice(PREFIX.length));
  const { lab } = readVersioned({ ...FORMAT, schema: v.object({ lab: v.string() }) }, data);
  if (lab !== link.lab) {
    throw new InputError(`This link is for the ${lab.slice(0, 20)} lab, not this one.`);
  }
  const schema = v.object({
    state: link.schema,
    edit: v.optional(linkedEdit),
    hidden: v.optional(v.array(v.string())),
  });
  return readVersioned({ ...FORMAT, schema }, data) as Linked<State>;
}
