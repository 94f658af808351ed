import type { Kit } from '../guest/libraries.ts';
import { needFunction } from '../guest/node-errors.ts';
import type { EmitterClass } from './events.ts';
import { createOutput, createStdin } from './standard-streams.ts';

export default function createProcess(kit: Kit) {
  const { session, loop, load, drawAs } = kit;
  const milliseconds = () => loop.clock.read();
  const hasFired = new Set<string>();

  function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
    const passed = milliseconds() * 1e6 - (seconds * 1e9 + nanoseconds);
    return [Math.floor(passed / 1e9), passed % 1e9];
  }
  hrtime.bigint = () => BigInt(milliseconds()) * 1_000_000n;

  class Process extends load<EmitterClass>('events') {
    stdin = createStdin(kit);
    stdout = createOutput(kit, 1);
    stderr = createOutput(kit, 2);
    argv = ['node', `/${session.options.files[0].name}`];
    execArgv = [];
    env = {};
    exitCode: unknown;
    pid = 1;
    platform = 'linux';
    title = 'node';
    version = 'v20.0.0';
    versions = { node: '20.0.0' };
    hrtime = hrtime;
    cwd = () => '/';
    uptime = () => milliseconds() / 1000;
    openStdin = () => this.stdin.resume();
    emitWarning = () => {};
    memoryUsage = () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 });
    cpuUsage = () => ({ user: 0, system: 0 });

    nextTick = (callback: unknown, ...args: unknown[]): void => {
      needFunction(callback);
      loop.ticks.add(() => Reflect.apply(callback, undefined, args));
    };

    exit = (code?: unknown): never => {
      this.exitCode = code ?? this.exitCode;
      loop.notify('exit');
      return session.end(undefined, kit.exitCode());
    };
  }
  drawAs(Process, 'process');
  const process = new Process();

  loop.notify = (event, ...args) => {
    if (event !== 'exit' && event !== 'beforeExit') return process.emit(event, ...args);
    if (hasFired.has(event)) return false;
    hasFired.add(event);
    return process.emit(event, process.exitCode ?? 0);
  };
  kit.exitCode = () => {
    const code = Number(process.exitCode ?? 0);
    // Node fails, with the code 1, on one that is no whole number.
    return Number.isInteger(code) ? code : 1;
  };
  return process;
}

export type Process = ReturnType<typeof createProcess>;
