import { refusals } from './messages.ts';

const { instead } = refusals;

/** The modules that programs most often ask for in vain, by the name that is imported. */
const KNOWN: readonly (readonly [names: RegExp, words: (name: string) => string])[] = [
  [/^(?:numpy|scipy|sympy)$/, (name) => refusals.package(name, instead.arrays)],
  [/^(?:pandas|polars)$/, (name) => refusals.package(name, instead.tables)],
  [/^(?:matplotlib|pylab|seaborn|plotly)$/, (name) => refusals.package(name, instead.plots)],
  [/^(?:pytest|nose)$/, (name) => refusals.package(name, instead.tests)],
  [/^(?:colorama|termcolor|rich|tabulate)$/, (name) => refusals.package(name, instead.plainText)],
  [/^(?:_?[tT]kinter|_?curses|pygame|pyglet|PyQt\d|PySide\d|wx|kivy|graphics)$/, refusals.window],
  [/^(?:msvcrt|winsound|winreg|termios|fcntl|pwd|grp|readline)$/, refusals.oneSystem],
  [/^(?:requests|httpx|aiohttp|flask|django)$/, (name) => `\`${name}\`: ${refusals.network}`],
  [/^_(?:multiprocessing|posixsubprocess|posixshmem)$/, () => refusals.processes],
  [/^Queue$/, (name) => refusals.python2(name, 'queue')],
];

export function explainMissingModule(name: string): string {
  const [top] = name.split('.');
  const words = KNOWN.find(([names]) => names.test(top))?.[1];
  return words ? words(top) : refusals.module(name);
}
