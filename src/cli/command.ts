import { type ParseArgsConfig, parseArgs } from 'node:util';
import { InputError, messageOf } from '../lib/common/input-error.ts';

/** A file in `commands/` exports one as `command`, and takes the file's name. */
export interface Command {
  /** One line for each form, without the leading `stackbook`. */
  readonly usage: readonly string[];
  readonly summary: string;
  /** Throws `InputError` for bad input, and may return an exit code. */
  run(args: string[]): Promise<number | undefined> | Promise<void>;
}

type Options = NonNullable<ParseArgsConfig['options']>;

type Parsed<T extends Options> = ReturnType<
  typeof parseArgs<{ args: string[]; options: T; allowPositionals: true }>
>;

// `parseArgs` takes "-3" for an option. Hidden from it, the number reaches the command,
// which can say what range it allows.
const HIDE = '\0';
const reveal = <T>(value: T): T =>
  typeof value === 'string' ? (value.replace(HIDE, '') as T) : value;

export function readArguments<const T extends Options>(args: string[], options: T): Parsed<T> {
  try {
    const { values, positionals } = parseArgs({
      args: args.map((arg) => (/^-\d/.test(arg) ? HIDE + arg : arg)),
      options,
      allowPositionals: true,
    });
    const revealed = Object.entries(values).map(([name, value]) => [name, reveal(value)]);
    return {
      values: Object.fromEntries(revealed),
      positionals: positionals.map(reveal),
    } as Parsed<T>;
  } catch (error) {
    const cause = messageOf(error).split(/\.\s/)[0];
    const names = Object.keys(options).map((name) => `--${name}`);
    const allowed =
      names.length > 0 ? `The options are ${names.join(', ')}` : 'It takes no options';
    throw new InputError(`${cause}. ${allowed}.`);
  }
}
