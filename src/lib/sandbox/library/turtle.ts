import createTurtle from '../../turtle/javascript-turtle.ts';
import type { Kit } from '../guest/libraries.ts';

export default function turtle({ session, label }: Kit): object {
  const note = (text: string) => session.note(text);
  return createTurtle((text) => session.aside('drawing', text), { label, note });
}
