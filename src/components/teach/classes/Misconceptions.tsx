import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { misconceptionsAcross } from '../../../lib/classroom/class/misconceptions.ts';
import type { ClassTable } from '../../../lib/classroom/class/totals.ts';
import { misconceptions } from '../../../lib/exercises/misconceptions.ts';
import { Bar } from '../grade/ClassView.tsx';
import { messages as grade } from '../grade/messages.ts';
import { Names } from '../grade/Names.tsx';
import { linkTo } from './class-links.ts';
import { messages } from './messages.ts';

const words = messages.misconceptions;

export function Misconceptions({ term }: { readonly term: ClassTable }): JSX.Element {
  const beliefs = useMemo(() => misconceptionsAcross(term.tables), [term]);
  if (beliefs.length === 0) return <p class="muted">{grade.classView.noBeliefs}</p>;
  return (
    <section class="card column is-current grade-class" aria-labelledby="class-beliefs">
      <h3 id="class-beliefs">{grade.classView.beliefs}</h3>
      <p class="muted">{words.why}</p>
      <ol>
        {beliefs.map(({ id, tables, students }) => (
          <li key={id}>
            <strong>“{misconceptions[id]}”</strong>
            <Bar part={students.length} whole={term.rows.length} />
            <span class="muted">
              {words.heldBy(
                students.length,
                tables.map(({ gradebook }) => gradebook.assignment.title),
              )}
            </span>
            <Names students={students}>
              {({ table, row, exercise, times }) => (
                <span key={row.key}>
                  <a class="grade-link" href={linkTo(term, table, row.key, exercise)}>
                    {row.person.name || row.person.id}
                  </a>{' '}
                  <span class="muted">{words.times(times)}</span>
                </span>
              )}
            </Names>
          </li>
        ))}
      </ol>
    </section>
  );
}
