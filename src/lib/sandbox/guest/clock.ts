export const START_TIME = Date.UTC(2025, 0, 1);
/** A program that reads the same time this often is waiting for it to change. */
const PATIENT_READS = 100;
const { floor } = Math;

/** The virtual clock. It moves for timers, and never for the work that a program does. */
export class Clock {
  /** Milliseconds since the start. */
  now = 0;
  private reads = 0;

  /** The time as the program sees it. */
  read(): number {
    if (++this.reads > PATIENT_READS) this.now++;
    return floor(this.now);
  }

  waitUntil(time: number): number {
    if (time > this.now) {
      this.now = time;
      this.reads = 0;
    }
    return this.now;
  }
}
