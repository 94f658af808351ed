import { messages } from '../../trace/instrument/messages.ts';
import type { Kit } from '../guest/libraries.ts';
import { coded, needFunction } from '../guest/node-errors.ts';
import type { BufferModule } from './buffer.ts';
import type { Process } from './process.ts';

const REFUSED =
  'access appendFile chmod copyFile cp createWriteStream link lstat mkdir mkdtemp open opendir readdir realpath rename rm rmdir stat symlink truncate unlink watch watchFile writeFile';

const isStdin = (path: unknown): boolean =>
  path === 0 || /^\/dev\/(stdin|fd\/0|tty)$/.test(`${path}`);
const isOutput = (path: unknown): boolean =>
  path === 1 || path === 2 || /^\/dev\/std(out|err)$/.test(`${path}`);

/** Node's `fs`, with the standard streams as its only files. */
export default function fs({ session, loop, input, load, asModule }: Kit) {
  const toBuffer = (text: string) => load<BufferModule>('buffer').Buffer.from(text);
  const stream = <Name extends 'stdin' | 'stdout'>(name: Name) => load<Process>('process')[name];
  /** What `readSync` has taken from the input and had no room for. */
  let left: Uint8Array = new Uint8Array(0);

  // An ordinary error, as a program may try a file first and then fall back on its input.
  function missing(path: unknown): Error {
    const error = coded(new Error(`ENOENT: no such file or directory, open '${path}'`), 'ENOENT');
    session.note(messages.noSuchFile(`${path}`));
    return Object.assign(error, { errno: -2, syscall: 'open', path });
  }

  function readFileSync(path: unknown, options?: unknown): unknown {
    if (!isStdin(path)) throw missing(path);
    const isText = typeof options === 'string' || Boolean(Object(options).encoding);
    return isText ? input.rest() : toBuffer(input.rest());
  }

  function readFile(path: unknown, ...rest: unknown[]): void {
    const callback = rest.pop();
    needFunction(callback, 'cb');
    loop.immediates.add(() => {
      if (isStdin(path)) callback(null, readFileSync(path, rest[0]));
      else callback(missing(path));
    });
  }

  function readSync(fd: unknown, into: Uint8Array, offset = 0, length = into.length - offset) {
    if (fd !== 0) session.refuse('fs.readSync');
    if (left.length === 0) left = toBuffer(input.line() ?? '');
    const taken = left.subarray(0, length);
    left = left.subarray(length);
    into.set(taken, offset);
    return session.recorder.probes.changed(taken.length, into);
  }

  const writer = (name: string) => (path: unknown, data: string | Uint8Array) => {
    if (!isOutput(path)) session.refuse(`fs.${name}`);
    stream('stdout').write(data);
    return name === 'writeSync' ? data.length : undefined;
  };

  const refusing = (endings: string[]) =>
    Object.fromEntries(
      REFUSED.split(' ')
        .flatMap((name) => endings.map((ending) => name + ending))
        .map((name) => [name, () => session.refuse(`fs.${name}`)]),
    );

  return asModule('fs', {
    ...refusing(['', 'Sync']),
    readFileSync,
    readFile,
    readSync,
    writeSync: writer('writeSync'),
    writeFileSync: writer('writeFileSync'),
    appendFileSync: writer('appendFileSync'),
    existsSync: isStdin,
    openSync: (path: unknown) => (isStdin(path) ? 0 : session.refuse('fs.openSync')),
    closeSync() {},
    createReadStream: (path: unknown, options?: { fd?: number }) =>
      isStdin(options?.fd ?? path) ? stream('stdin') : session.refuse('fs.createReadStream'),
    // HackerRank's template writes to the path in a variable of the environment, which is unset here.
    createWriteStream: (path: unknown) =>
      path === undefined || isOutput(path)
        ? stream('stdout')
        : session.refuse('fs.createWriteStream'),
    promises: asModule('fs/promises', {
      ...refusing(['']),
      readFile: (path: unknown, options?: unknown) =>
        new Promise((resolve, reject) =>
          readFile(path, options, (error: unknown, data: unknown) =>
            error ? reject(error) : resolve(data),
          ),
        ),
    }),
  });
}
