import type { Kit } from '../guest/libraries.ts';
import { wrongType } from '../guest/node-errors.ts';

function checked(path: unknown): string {
  if (typeof path !== 'string') throw wrongType('path', 'of type string', path);
  return path;
}

const isAbsolute = (path: string): boolean => checked(path).startsWith('/');
const withoutLastSlash = (path: string): string => checked(path).replace(/(?<=.)\/+$/, '');

function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part && part !== '.' && (part !== '..' || !isAbsolute(path))) parts.push(part);
  }
  return parts;
}

function normalize(path: string): string {
  const middle = partsOf(checked(path)).join('/') || (isAbsolute(path) ? '' : '.');
  return (isAbsolute(path) ? '/' : '') + middle + (middle && path.endsWith('/') ? '/' : '');
}

function resolve(...paths: string[]): string {
  const whole = paths.reduce(
    (before, path) => (isAbsolute(path) ? path : `${before}/${path}`),
    '/',
  );
  return `/${partsOf(whole).join('/')}`;
}

function relative(from: string, to: string): string {
  const [up, down] = [partsOf(resolve(from)), partsOf(resolve(to))];
  let shared = 0;
  while (shared < up.length && up[shared] === down[shared]) shared++;
  return [...up.slice(shared).fill('..'), ...down.slice(shared)].join('/');
}

function dirname(path: string): string {
  const slash = withoutLastSlash(path).lastIndexOf('/');
  return slash < 0 ? '.' : path.slice(0, slash || 1);
}

function basename(path: string, ending = ''): string {
  const name = withoutLastSlash(path).replace(/^.*\//s, '');
  return ending && name !== ending && name.endsWith(ending) ? name.slice(0, -ending.length) : name;
}

function extname(path: string): string {
  const name = basename(path);
  return name.lastIndexOf('.') > 0 && name !== '..' ? name.slice(name.lastIndexOf('.')) : '';
}

function parse(path: string) {
  const [base, ext] = [basename(path), extname(path)];
  const dir = withoutLastSlash(path).includes('/') ? dirname(path) : '';
  return { root: isAbsolute(path) ? '/' : '', dir, base, ext, name: basename(base, ext) };
}

function format(parts: Partial<ReturnType<typeof parse>>): string {
  const { root = '', dir, name = '', ext = '', base = name + ext } = parts;
  return dir && dir !== root ? `${dir}/${base}` : root + base;
}

/** Node's `path`, as on Linux, with `/` as the working folder. */
export default function path({ asModule }: Kit) {
  const exports = asModule('path', {
    sep: '/',
    delimiter: ':',
    join: (...paths: string[]) => normalize(paths.filter(checked).join('/')),
    normalize,
    resolve,
    relative,
    isAbsolute,
    dirname,
    basename,
    extname,
    parse,
    format,
  });
  return Object.assign(exports, { posix: exports });
}
