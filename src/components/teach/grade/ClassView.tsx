import type { JSX } from 'preact';
import { classViewOf, exerciseShowing } from '../../../lib/classroom/grading/class-view.ts';
import { roundPoints } from '../../../lib/classroom/grading/score.ts';
import { misconceptions } from '../../../lib/exercises/misconceptions.ts';
import { messages } from './messages.ts';
import { Names } from './Names.tsx';
import type { View } from './view.ts';
import './class-view.css';

const words = messages.classView;

export function Bar({
  part,
  more = part,
  whole,
}: {
  part: number;
  more?: number;
  whole: number;
}): JSX.Element {
  const percent = (count: number): string =>
    `${whole > 0 ? (100 * Math.max(0, count)) / whole : 0}%`;
  return (
    <span class="grade-bar" aria-hidden="true">
      <span style={{ width: percent(part) }} />
      <span style={{ width: percent(more - part) }} />
    </span>
  );
}

export function ClassView({ view }: { readonly view: View }): JSX.Element {
  const { handedIn, median, exercises, misconceptions: beliefs } = classViewOf(view.table);
  const indexOf = (id: string): number => view.exercises.findIndex((one) => one.id === id);
  if (median === null) return <p class="muted">{messages.table.empty}</p>;

  return (
    <>
      <p>
        {words.summary(handedIn, view.table.rows.length, roundPoints(median), view.table.possible)}
      </p>
      <div class="tiles grade-class">
        <section class="card column is-done" aria-labelledby="grade-hardest">
          <h3 id="grade-hardest">{words.hardest}</h3>
          <p class="muted">{words.hardestWhy}</p>
          <ol>
            {exercises.map((result) => (
              <li key={result.exercise}>
                <strong>
                  {indexOf(result.exercise) + 1}. {view.exercises[indexOf(result.exercise)].title}
                </strong>
                <Bar
                  part={result.rightFirstTime}
                  more={result.rightInTheEnd}
                  whole={result.tried}
                />
                <span class="muted">{words.result(result)}</span>
              </li>
            ))}
          </ol>
        </section>
        <section class="card column is-current" aria-labelledby="grade-beliefs">
          <h3 id="grade-beliefs">{words.beliefs}</h3>
          <p class="muted">{beliefs.length > 0 ? words.beliefsWhy : words.noBeliefs}</p>
          <ol>
            {beliefs.map(({ id, students, exercises: seenIn }) => (
              <li key={id}>
                <strong>“{misconceptions[id]}”</strong>
                <Bar part={students.length} whole={handedIn} />
                <span class="muted">
                  {words.heldBy(
                    students.length,
                    seenIn.map((one) => indexOf(one) + 1),
                  )}
                </span>
                <Names students={students}>
                  {(row) => (
                    <button
                      key={row.key}
                      type="button"
                      class="grade-link"
                      onClick={() => view.openStudent(row, exerciseShowing(row, id))}
                    >
                      {row.person.name || row.person.id}
                    </button>
                  )}
                </Names>
              </li>
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}
