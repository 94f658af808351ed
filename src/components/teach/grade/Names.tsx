import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messages } from './messages.ts';

interface Props<T> {
  readonly students: readonly T[];
  readonly children: (student: T) => JSX.Element;
}

const AT_FIRST = 12;

/** Names students, with all but the first dozen of a crowd behind a button. */
export function Names<T>({ students, children }: Props<T>): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  return (
    <div class="row grade-names">
      {(isWhole ? students : students.slice(0, AT_FIRST)).map(children)}
      {students.length > AT_FIRST && (
        <button type="button" class="button small quiet" onClick={() => setWhole(!isWhole)}>
          {isWhole ? messages.classView.fewer : messages.classView.more(students.length - AT_FIRST)}
        </button>
      )}
    </div>
  );
}
