import type { JSX } from 'preact';
import { Markdown } from '../common/Markdown.tsx';
import './class-note.css';

/** The teacher's note to the class, the same on a student's page, on paper and in the form. */
export function ClassNote({ note }: { note: string }): JSX.Element | null {
  return note.trim() ? <Markdown class="assignment-note" text={note} keepsLines /> : null;
}
