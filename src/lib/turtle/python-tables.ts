import { COLOURS } from './colours.ts';
import { messages } from './messages.ts';
import * as tables from './tables.ts';

/** The text of the module `turtle._tables`. JSON with no null or boolean in it is also Python. */
export const pythonTables = (): string =>
  Object.entries({ ...tables, COLOUR_NAMES: [...COLOURS.keys()], MESSAGES: messages })
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`)
    .join('');
