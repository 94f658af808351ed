// Two packages that courses use to ask a question and wait. Each is written here from its documented
// behaviour. As with `prompt`, the question is shown, but is no part of the output.
import type { Kit, LibraryName } from '../guest/libraries.ts';
import { messages } from './messages.ts';

interface Options {
  readonly defaultInput?: string;
  readonly limit?: unknown;
  readonly limitMessage?: string;
  readonly cancel?: string | false;
}

function promptSync({ input }: Kit) {
  function prompt(question: unknown = '', usual?: unknown): unknown {
    const answer = input.ask(`${question}`);
    return answer === '' && typeof usual === 'string' ? usual : answer;
  }
  prompt.hide = (question?: unknown) => prompt(question);
  return () => prompt;
}

function isAllowed(answer: string, limit: unknown): boolean {
  if (Array.isArray(limit))
    return limit.length === 0 || limit.some((one) => isAllowed(answer, one));
  if (limit instanceof RegExp) return limit.test(answer);
  if (typeof limit === 'function') return limit(answer);
  return limit === undefined || `${limit}`.toLowerCase() === answer.toLowerCase();
}

function readlineSync({ input, session, asModule }: Kit) {
  let defaults: Options & { prompt?: string } = {};

  function question(query: unknown = '', given: Options = {}): string {
    const options = { ...defaults, ...given };
    for (let complaint = ''; ; ) {
      const typed = input.ask(`${complaint}${query}`);
      if (typed === null) throw new Error(messages.noMoreInput);
      const answer = typed.trim() || (options.defaultInput ?? '');
      if (isAllowed(answer, options.limit)) return answer;
      complaint = `${options.limitMessage ?? 'Input another, please.'}\n`;
    }
  }

  const askNumber = (read: (text: string) => number) => (query?: unknown, options?: Options) => {
    const limit = (answer: string) => !Number.isNaN(read(answer));
    return read(
      question(query, { limitMessage: 'Input valid number, please.', ...options, limit }),
    );
  };

  function keyInYN(query: unknown = 'Are you sure?', limit?: RegExp): boolean | '' {
    const key = question(`${query} [y/n]: `, { limit }).slice(0, 1).toLowerCase();
    return key === 'y' || (key === 'n' ? false : '');
  }

  function keyInSelect(items: unknown[], query = 'Choose one from list', options: Options = {}) {
    const keys = [...'123456789abcdefghijklmnopqrstuvwxyz'.slice(0, items.length)];
    const lines = keys.map((key, i) => `[${key}] ${items[i]}`);
    const mayCancel = options.cancel !== false;
    if (mayCancel) lines.push(`[0] ${options.cancel || 'CANCEL'}`);
    const limit = mayCancel ? [...keys, '0'] : keys;
    session.aside('question', lines.join('\n'));
    return keys.indexOf(question(`${query} [${limit.join(', ')}]: `, { limit }).toLowerCase());
  }

  return asModule('readline-sync', {
    question,
    questionInt: askNumber((text) => Number.parseInt(text, 10)),
    questionFloat: askNumber(Number.parseFloat),
    questionEMail: (query = 'Input e-mail address: ') => question(query, { limit: /^\S+@\S+$/ }),
    prompt: (options?: Options) => question(defaults.prompt ?? '> ', options),
    keyIn: (query?: unknown) => question(query).slice(0, 1),
    keyInYN: (query?: unknown) => keyInYN(query),
    keyInYNStrict: (query?: unknown) => keyInYN(query, /^[yn]/i),
    keyInPause: (query = 'Continue...') => void question(query),
    keyInSelect,
    setDefaultOptions(options: Options) {
      defaults = { ...defaults, ...options };
      return defaults;
    },
  });
}

export default function prompts(kit: Kit, name: LibraryName): object {
  return name === 'prompt-sync' ? promptSync(kit) : readlineSync(kit);
}
