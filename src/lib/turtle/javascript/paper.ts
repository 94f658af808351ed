import { messages } from '../messages.ts';
import { EVENT_LENGTH, MOST_EVENTS, type Point } from '../tables.ts';

/** What the sandbox can do for the turtle, beyond taking its drawing. */
export interface Host {
  /** Makes a `note` aside. */
  note?(text: string): void;
  /** Shows an object in the trace as this text from now on, in place of its fields. */
  label?(object: object, text: string): void;
}

export class TurtleGraphicsError extends Error {}
TurtleGraphicsError.prototype.name = 'TurtleGraphicsError';

export function finite(value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  const given = typeof value === 'string' ? `the string '${value}'` : String(value);
  throw new TypeError(`${name} must be a finite number, not ${given}`);
}

/** The remainder with the divisor's sign, as Python has it. */
export function modulo(value: number, divisor: number): number {
  const rest = value % divisor;
  return rest < 0 ? rest + divisor : rest + 0;
}

/** Sends the events of docs/turtle.md, up to the limit. */
export class Paper {
  readonly host: Host;
  /** The decimal places of a coordinate. A world's units may be far larger than pixels. */
  digits = 3;
  private readonly draw: (text: string) => void;
  private readonly noted = new Set<string>();
  private room = MOST_EVENTS;

  constructor(draw: (text: string) => void, host: Host) {
    this.draw = draw;
    this.host = host;
  }

  send(event: readonly unknown[]): void {
    if (this.room < 0) return;
    const text = JSON.stringify(event);
    this.room -= 1 + Math.floor(text.length / EVENT_LENGTH);
    if (this.room < 0) this.note(messages.full);
    else this.draw(text);
  }

  flat(points: readonly Point[]): number[] {
    const scale = 10 ** this.digits;
    const numbers: number[] = [];
    for (const [x, y] of points) {
      numbers.push(Math.round(x * scale) / scale, Math.round(y * scale) / scale);
    }
    return numbers;
  }

  /** Each kind of remark is made once. */
  note(message: string, name = ''): void {
    if (this.noted.has(message)) return;
    this.noted.add(message);
    this.host.note?.(message.replace('NAME', name));
  }
}
