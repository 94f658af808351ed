// The little operating system that sealed Python sees: a read-only library, one channel to the
// host, a cap on memory, and a clock and random numbers that are the same in every run.
import { seededRandom } from '../../common/random.ts';
import { EPERM, type StandIn } from './seal.ts';

/** Keep in step with `CHANNEL` in recorder/host.py. */
const CHANNEL = 1000;
const STANDARD_INPUT = 0;
/** O_WRONLY, O_RDWR, O_CREAT, O_TRUNC and O_APPEND. */
const WRITING_FLAGS = 0o3103;
const F_GETFD = 1;
const F_SETFD = 2;
const GROWTH_BYTES = 16 * 2 ** 20;
const RESERVE_BYTES = 8 * 2 ** 20;
const START_OF_TIME = Date.UTC(2025, 0, 1);

export interface Channel {
  /** What Python reads from the channel. */
  readonly request: Uint8Array;
  /** Gets each write whole. Throwing ends the run, past any `except`. */
  receive(message: Uint8Array): void;
}

export interface System {
  readonly standIns: Readonly<Record<string, StandIn>>;
  /** Forgets the last run, and connects the next. */
  begin(channel: Channel): void;
  /** Frees the last of the memory, which is held back for saving a run that used the rest. */
  openReserve(): void;
}

/** Thrown through Python, which cannot catch it, in place of a `MemoryError` that it could. */
export class OutOfMemory extends Error {}

interface Machine {
  memory(): Uint8Array;
  grow(bytes: number): void;
  close(fd: number): void;
  readonly memoryBytes: number;
}

export function createSystem({ memory, grow, close, memoryBytes }: Machine): System {
  const openFiles = new Set<number>();
  let channel: Channel | undefined;
  let unread: Uint8Array = new Uint8Array();
  let random = seededRandom(0);
  let milliseconds = 0;
  let reserve = RESERVE_BYTES;

  const view = (): DataView => new DataView(memory().buffer);

  /** The first buffer of an `iovec` list, which is all that `os.read` and `os.write` pass. */
  function bufferAt(list: number): Uint8Array {
    const start = view().getUint32(list, true);
    return memory().subarray(start, start + view().getUint32(list + 4, true));
  }

  function succeed(resultAt: number, count: number): number {
    view().setUint32(resultAt, count, true);
    return 0;
  }

  const standIns: Record<string, StandIn> = {
    __syscall_openat(open, directory, path, flags, rest) {
      if (flags & WRITING_FLAGS) return -EPERM;
      const fd = Number(open(directory, path, flags, rest));
      if (fd >= 0) openFiles.add(fd);
      return fd;
    },
    __syscall_fcntl64: (_, _fd, command) =>
      command === F_GETFD || command === F_SETFD ? 0 : -EPERM,
    // Nothing is a terminal, or `input` would go round `sys.stdin` to the C library.
    fd_fdstat_get: (original, fd, ...rest) => (openFiles.has(fd) ? original(fd, ...rest) : EPERM),
    fd_close: (original, fd) => (openFiles.delete(fd) ? original(fd) : EPERM),
    fd_seek: (original, fd, ...rest) => (openFiles.has(fd) ? original(fd, ...rest) : EPERM),
    fd_read(original, fd, list, count, resultAt) {
      if (openFiles.has(fd)) return original(fd, list, count, resultAt);
      if (fd === STANDARD_INPUT) return succeed(resultAt, 0);
      if (fd !== CHANNEL) return EPERM;
      const buffer = bufferAt(list);
      const part = unread.subarray(0, buffer.length);
      buffer.set(part);
      unread = unread.subarray(part.length);
      return succeed(resultAt, part.length);
    },
    fd_write(_, fd, list, _count, resultAt) {
      if (fd !== CHANNEL) return EPERM;
      const message = bufferAt(list).slice();
      channel?.receive(message);
      return succeed(resultAt, message.length);
    },
    emscripten_resize_heap(_, bytes) {
      if (bytes >>> 0 > memoryBytes - reserve) throw new OutOfMemory();
      // Emscripten's own would overshoot the cap, by up to a fifth.
      grow(Math.min(Math.max(bytes, memory().length + GROWTH_BYTES), memoryBytes - reserve));
      return true;
    },
    // `time.sleep` and `selectors` ask whether JavaScript can wait for them. It cannot.
    can_run_sync_js: () => 0,
    _maybe_poll_async: () => null,
    // Time passes only by being looked at, so `time.sleep` ends without a real wait.
    emscripten_get_now: () => ++milliseconds,
    emscripten_date_now: () => START_OF_TIME + ++milliseconds,
    clock_time_get(_, clock, _precision, resultAt) {
      const now = (clock === 0 ? START_OF_TIME : 0) + ++milliseconds;
      view().setBigInt64(resultAt, BigInt(now) * 1_000_000n, true);
      return 0;
    },
    random_get(_, start, size) {
      const bytes = memory().subarray(start, start + size);
      for (let index = 0; index < bytes.length; index++) bytes[index] = random.int(0, 255);
      return 0;
    },
  };

  function begin(next: Channel): void {
    for (const fd of openFiles) close(fd);
    openFiles.clear();
    channel = next;
    unread = next.request;
    random = seededRandom(0);
    milliseconds = 0;
    reserve = RESERVE_BYTES;
  }

  function openReserve(): void {
    reserve = 0;
  }

  return { standIns, begin, openReserve };
}
