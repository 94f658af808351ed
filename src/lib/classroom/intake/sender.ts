/** Who a learning platform says submitted a file. Unlike a hand-in, a student cannot edit this. */
export interface Sender {
  /** From Moodle a full name; from Canvas the last and first names run together. */
  readonly name: string;
  /** The `ID` column of Canvas's gradebook; empty for Moodle. */
  readonly canvasId: string;
  readonly late: boolean;
}

const CANVAS = /^([^_]*)_(?:(late)_)?(\d+)_(?:\d+_.|text\.html)/i;
const MOODLE = /^([^_]+)_\d+_assignsubmission_/;

/**
 * Reads the outermost part of a path that a platform named, since students name what lies
 * inside it.
 */
export function senderOf(path: string): Sender | null {
  const parts = path.split('/');
  for (const [index, part] of parts.entries()) {
    const moodle = MOODLE.exec(part);
    // Anonymous marking hides every name behind this word.
    if (moodle?.[1] === 'Participant') return null;
    if (moodle) return { name: moodle[1], canvasId: '', late: false };
    const isFile = index === parts.length - 1 || /\.zip$/i.test(part);
    const canvas = isFile && CANVAS.exec(part);
    if (canvas) return { name: canvas[1], canvasId: canvas[3], late: canvas[2] !== undefined };
  }
  return null;
}
