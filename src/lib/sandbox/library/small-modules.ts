import { START_TIME } from '../guest/clock.ts';
import type { Kit, LibraryName } from '../guest/libraries.ts';

const OF_THE_MACHINE =
  'arch cpus freemem homedir hostname loadavg networkInterfaces release tmpdir totalmem uptime userInfo version';

type Maker = (kit: Kit) => unknown;
const partOf =
  (name: LibraryName, field: string): Maker =>
  ({ load }) =>
    load<Record<string, unknown>>(name)[field];

interface Mark {
  readonly name: string;
  readonly entryType: string;
  readonly startTime: number;
  readonly duration: number;
}

function createPerformance(kit: Kit) {
  let entries: Mark[] = [];
  const now = () => kit.loop.clock.read();
  const timeOf = (mark: unknown) => entries.findLast(({ name }) => name === mark)?.startTime;
  const add = (entry: Mark) => entries[entries.push(entry) - 1];
  const clear = (type: string) => () => {
    entries = entries.filter(({ entryType }) => entryType !== type);
  };
  return kit.asModule('performance', {
    now,
    timeOrigin: START_TIME,
    mark: (name: string) => add({ name, entryType: 'mark', startTime: now(), duration: 0 }),
    measure(name: string, from?: string, to?: string) {
      const startTime = timeOf(from) ?? 0;
      const duration = (timeOf(to) ?? now()) - startTime;
      return add({ name, entryType: 'measure', startTime, duration });
    },
    getEntries: () => [...entries],
    getEntriesByName: (wanted: string) => entries.filter(({ name }) => name === wanted),
    getEntriesByType: (type: string) => entries.filter(({ entryType }) => entryType === type),
    clearMarks: clear('mark'),
    clearMeasures: clear('measure'),
  });
}

function timerPromises({ asModule }: Kit) {
  const after = <T>(delay?: number, value?: T) =>
    new Promise((resolve) => setTimeout(resolve, delay, value));
  const soon = <T>(value?: T) => new Promise((resolve) => setImmediate(resolve, value));
  return asModule('timers/promises', {
    setTimeout: after,
    setImmediate: soon,
    async *setInterval<T>(delay?: number, value?: T) {
      for (;;) yield await after(delay, value);
    },
    scheduler: { wait: (delay: number) => after(delay), yield: () => soon() },
  });
}

/** The machine is none of a program's business, so what would describe it is refused. */
function os({ session, asModule }: Kit) {
  const refused = OF_THE_MACHINE.split(' ').map((name) => [
    name,
    () => session.refuse(`os.${name}`),
  ]);
  const own = { EOL: '\n', platform: () => 'linux', type: () => 'Linux' };
  return asModule('os', { ...Object.fromEntries(refused), ...own });
}

const MAKERS: Partial<Record<LibraryName, Maker>> = {
  'assert/strict': partOf('assert', 'strict'),
  'fs/promises': partOf('fs', 'promises'),
  'readline/promises': partOf('readline', 'promises'),
  'timers/promises': timerPromises,
  console: () => console,
  module: (kit) => kit.asModule('module', { createRequire: () => kit.requireFromEntry }),
  os,
  perf_hooks: (kit) => kit.asModule('perf_hooks', { performance: createPerformance(kit) }),
  timers: ({ asModule }) =>
    asModule('timers', {
      setTimeout,
      setInterval,
      setImmediate,
      clearTimeout,
      clearInterval,
      clearImmediate,
    }),
  url: ({ asModule }) =>
    asModule('url', {
      fileURLToPath: (url: unknown) => decodeURIComponent(`${url}`.replace(/^file:\/\//, '')),
      pathToFileURL: (path: string) => ({ href: `file://${path}` }),
    }),
};

/** The modules that are a few lines each, or a part of another. */
export default function small(kit: Kit, name: LibraryName): unknown {
  return MAKERS[name]?.(kit);
}
