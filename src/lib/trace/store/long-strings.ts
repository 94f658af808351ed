/** Text that has grown at either end. Positions stay put as it does, so `start` may be negative. */
interface Text {
  /** Joined and never read, so that the engine keeps it as its pieces and copies nothing. */
  rope: string;
  start: number;
  end: number;
}

/** A string that is a stretch of a text, which it shares with those that it was made from. */
export class Stretch {
  readonly text: Text;
  readonly start: number;
  readonly end: number;
  /** The text as it was, if this was the whole of it. */
  readonly rope: string | undefined;

  constructor(text: Text, start: number, end: number) {
    this.text = text;
    this.start = start;
    this.end = end;
    this.rope = start === text.start && end === text.end ? text.rope : undefined;
  }
}

/** How many texts are kept ready to read. */
const MOST_READY = 256;
const MOST_READY_LENGTH = 2 ** 24;
const STRETCH_BYTES = 120;
const EDIT = /^e(\d+),(\d+),(\d+),(\d+),/;

const textOf = (rope: string): Text => ({ rope, start: 0, end: rope.length });

/** Strings that were sent as edits. Each takes the memory of what it added. */
export class LongStrings {
  byteLength = 0;
  private readonly ready = new Map<Text, Text>();
  private readyLength = 0;

  /** Reads an `e` constant, whose base is among `constants`. */
  edit(constant: string, constants: readonly unknown[]): Stretch {
    const [head, ...numbers] = EDIT.exec(constant) ?? [''];
    const [index, from, to, lead] = numbers.map(Number);
    const given = constants[index];
    const base = typeof given === 'string' ? new Stretch(textOf(given), 0, given.length) : given;
    if (!(base instanceof Stretch) || from > to || to > base.end - base.start) {
      throw new Error('An edit must lie within an earlier string');
    }
    const before = constant.slice(head.length, head.length + lead);
    const after = constant.slice(head.length + lead);
    this.byteLength += STRETCH_BYTES + 2 * (before.length + after.length);

    let { text } = base;
    let [start, end] = [base.start + from, base.start + to];
    if ((before && start !== text.start) || (after && end !== text.end)) {
      // Another string has already grown this text at that place.
      text = textOf(this.ropeOf(base, from, to));
      [start, end] = [text.start, text.end];
    }
    text.rope = before + text.rope + after;
    text.start -= before.length;
    text.end += after.length;
    return new Stretch(text, start - before.length, end + after.length);
  }

  read({ text, start, end }: Stretch): string {
    let ready = this.ready.get(text);
    if (!ready || start < ready.start || end > ready.end) {
      if (this.ready.size >= MOST_READY || this.readyLength > MOST_READY_LENGTH) {
        this.ready.clear();
        this.readyLength = 0;
      }
      // Reading a joined string leaves a flat copy in it. The space makes this one ours to drop.
      ready = { ...text, rope: `${text.rope} ` };
      this.ready.set(text, ready);
      this.readyLength += ready.rope.length;
    }
    return ready.rope.slice(start - ready.start, end - ready.start);
  }

  private ropeOf(base: Stretch, from: number, to: number): string {
    if (base.rope?.length === to - from) return base.rope;
    this.byteLength += 2 * (to - from);
    return this.read(base).slice(from, to);
  }
}
