import { thrownText } from '../../trace/recorder/recorder.ts';
import { Clock } from './clock.ts';
import type { Rejection, Rejections } from './promises.ts';
import { Queue, Schedule } from './queues.ts';
import type { Session } from './session.ts';

export type Task = () => void;

/** A round of immediates takes this long, or a chain of them could wait for a timer for ever. */
const ROUND_MILLISECONDS = 1 / 64;
/** Timers of no delay run before input is asked for, but an endless chain of them does not. */
const MOST_HASTY_ROUNDS = 100;

/** Node's event loop on a virtual clock. The host runs promises' callbacks when `advance` asks. */
export class EventLoop {
  readonly clock = new Clock();
  readonly ticks = new Queue<Task>();
  readonly immediates = new Queue<Task>();
  readonly timers = new Schedule<Task>();
  /** How many timers keep the program alive. */
  awaitedTimers = 0;
  /** An ES module runs inside a promise's callback, so other such callbacks come before its ticks. */
  jobsComeFirst = false;
  /** Tells `process` of an event, and says whether the program was listening. */
  notify: (event: string, ...args: unknown[]) => boolean = () => false;
  /** What would read standard input now, if anything is waiting for it. */
  pollInput: (isIdle: boolean) => Task | null = () => null;
  /** Whether the run has what it was for, so that timers and input are no longer waited on. */
  hasResult: () => boolean = () => false;

  private readonly session: Session;
  private readonly rejections: Rejections;
  private roundTime = -1;
  /** Immediates left in this round; -1 while its timers are running. */
  private batch = -1;
  private hastyRounds = 0;

  constructor(session: Session, rejections: Rejections) {
    this.session = session;
    this.rejections = rejections;
  }

  /** Runs a callback from the top level, where an error ends the run. */
  attempt(task: Task): void {
    try {
      task();
    } catch (error) {
      const { probes } = this.session.recorder;
      probes.stepOf(error);
      let isHandled: boolean;
      try {
        isHandled = this.notify('uncaughtException', error, 'uncaughtException');
      } catch (worse) {
        this.fail(worse);
      }
      if (!isHandled) this.fail(error);
    }
  }

  /** Runs until promises' callbacks are due, and gives true; or until nothing is left to do. */
  advance(): boolean {
    const { host, recorder } = this.session;
    for (;;) {
      // An async callback turns the halt into a rejection, so its interval would fire for ever.
      if (recorder.writer.limit()) recorder.writer.halt('stopped');
      while (!this.jobsComeFirst && this.ticks.size > 0) this.attempt(this.ticks.take() as Task);
      this.jobsComeFirst = false;
      if (host.hasJobs()) return true;
      if (this.ticks.size > 0) continue;
      const rejection = this.rejections.takeUnhandled();
      const task = rejection ? () => this.report(rejection) : this.nextTask();
      if (!task) return false;
      this.attempt(task);
    }
  }

  private fail(error: unknown): never {
    const step = this.session.recorder.probes.fail(error);
    return this.session.finish({ status: 'error', message: thrownText(error), step });
  }

  private report({ reason, promise, step, message }: Rejection): void {
    if (this.notify('unhandledRejection', reason, promise)) return;
    if (this.notify('uncaughtException', reason, 'unhandledRejection')) return;
    this.session.recorder.probes.fail(reason);
    this.session.finish({ status: 'error', message, step, isRejection: true });
  }

  private nextTask(): Task | null {
    const { timers, immediates, clock } = this;
    if (this.hasResult()) return null;
    if (this.roundTime < 0) this.roundTime = clock.waitUntil(clock.now + 1);
    for (;;) {
      const isAlive = this.awaitedTimers > 0 || immediates.size > 0;
      if (isAlive && timers.nextTime <= this.roundTime) return timers.take();
      if (this.batch < 0) this.batch = immediates.size;
      if (this.batch-- > 0) return immediates.take() as Task;

      const { now } = clock;
      if (immediates.size > 0) {
        this.roundTime = clock.waitUntil(now + ROUND_MILLISECONDS);
        continue;
      }
      const isHasty = timers.nextTime <= now + 1 && this.hastyRounds++ < MOST_HASTY_ROUNDS;
      // Typing takes no time on this clock, so input comes before any timer that is not yet due.
      const read = isAlive && isHasty ? null : this.pollInput(!isAlive);
      if (read) this.hastyRounds = 0;
      if (read || !isAlive) return read;
      this.roundTime = clock.waitUntil(timers.nextTime);
    }
  }
}
