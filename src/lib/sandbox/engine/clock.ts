const START = Date.UTC(2025, 0, 1);
/** A program that reads the same time this often is waiting for it to change. */
const PATIENT_READS = 100;

let elapsed = 0;
let reads = 0;

/** The virtual clock. It moves for timers, and never for the work that a program does. */
export const clock = {
  /** QuickJS reads the time and the zone through these, and seeds `Math.random` from the time. */
  takeOverThread(): void {
    Date.now = () => {
      if (++reads > PATIENT_READS) elapsed++;
      return START + Math.floor(elapsed);
    };
    Date.prototype.getTimezoneOffset = () => 0;
  },

  reset(): void {
    elapsed = 0;
    reads = 0;
  },

  waitUntil(time: number): number {
    if (time > elapsed) {
      elapsed = time;
      reads = 0;
    }
    return elapsed;
  },
};
