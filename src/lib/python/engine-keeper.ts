import { SANDBOX_LIMITS } from '../sandbox/limits.ts';
import type { Engine, EngineFiles, Report } from './engine/protocol.ts';
import { messages } from './messages.ts';

const IDLE_MILLISECONDS = 5 * 60_000;
const MOST_START_MILLISECONDS = 3 * 60_000;

export interface Launcher extends EngineFiles {
  readonly image?: Uint8Array;
  keepImage?(image: Uint8Array): void;
  launch(onReport: (report: Report) => void): Engine;
}

/** Gets what an engine is made from, reporting a fraction from 0 to 1. */
export type Platform = (onProgress: (fraction: number) => void) => Promise<Launcher>;

/** Keeps at most one engine: started on first use, ended when it is lost or long idle. */
export class EngineKeeper {
  /** Hears the reports of the engine, once it has started. */
  onReport: (report: Report) => void = () => {};
  onProgress: (fraction: number) => void = () => {};

  private readonly platform: Platform;
  private launcher: Launcher | null = null;
  private image: Uint8Array | undefined;
  private engine: Engine | null = null;
  private starting: Promise<Engine> | null = null;
  private isBusy = false;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(platform: Platform) {
    this.platform = platform;
  }

  acquire(): Promise<Engine> {
    clearTimeout(this.idleTimer);
    this.setBusy(true);
    this.starting ??= this.start().catch((error) => {
      this.discard();
      throw error;
    });
    return this.starting;
  }

  release(): void {
    this.onReport = this.onProgress = () => {};
    this.setBusy(false);
    this.idleTimer = setTimeout(() => this.discard(), IDLE_MILLISECONDS);
    // In Node, the timer must not be what keeps a finished command alive.
    this.idleTimer.unref?.();
  }

  discard(): void {
    this.engine?.destroy();
    this.engine = this.starting = null;
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.engine?.setBusy?.(isBusy);
  }

  private async start(): Promise<Engine> {
    this.launcher ??= await this.platform((fraction) => this.onProgress(fraction));
    const { launch, keepImage, wasm, library } = this.launcher;
    const image = this.image ?? this.launcher.image;
    let isReady = false;
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Engine>((resolve, reject) => {
      const fail = (reason: string): void => reject(new Error(messages.failedToStart(reason)));
      const engine = launch((report) => {
        if (engine !== this.engine) return;
        // Only the first counts: it is the one report that comes before any program has run.
        if (report.kind === 'ready' && !isReady) {
          isReady = true;
          this.image = report.image ?? image;
          if (report.image) keepImage?.(report.image);
          return resolve(engine);
        }
        if (report.kind === 'failed') {
          fail(report.reason);
          this.discard();
        }
        this.onReport(report);
      });
      this.engine = engine;
      this.onProgress(1);
      engine.setBusy?.(this.isBusy);
      engine.send({ kind: 'start', wasm, library, image, memoryBytes: SANDBOX_LIMITS.memoryBytes });
      timer = setTimeout(() => fail(messages.tooSlowToStart), MOST_START_MILLISECONDS);
      timer.unref?.();
    }).finally(() => clearTimeout(timer));
  }
}
