import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { overrideOf } from '../../../lib/classroom/grading/score.ts';
import type { Flag, Row } from '../../../lib/classroom/grading/table.ts';
import { wordsOf } from '../../../lib/classroom/roster/names.ts';
import { Flags, Points } from './Marks.tsx';
import { messages } from './messages.ts';
import type { View } from './view.ts';
import './table.css';

const FILTERS = ['unmarked', 'missing', 'late', 'doubled', 'unmatched', 'excused'] as const;
/** Cells drawn at a time, so that a large class does not make each decision slow. */
const CELLS_AT_A_TIME = 3000;
const words = messages.table;

function StudentRow({ row, view }: { readonly row: Row; readonly view: View }): JSX.Element {
  const { person, counted, total } = row;
  const isUnchecked = counted.submission?.marks === null;
  return (
    <tr>
      <th scope="row">
        <button type="button" class="grade-link" onClick={() => view.openStudent(row)}>
          {person.name || person.id}
        </button>
      </th>
      <td class="muted">{person.id}</td>
      <td class="number grade-total">
        {total ?? (isUnchecked ? '…' : '')}
        {total !== null && typeof overrideOf(row.decisions)?.points === 'number' && '*'}
      </td>
      <td>
        <Flags row={row} />
      </td>
      {counted.cells.map((cell) => (
        <td key={cell.exercise} class="grade-cell">
          {/* Keys reach every answer through the student's name, without a stop in each cell. */}
          {(counted.submission?.marks || cell.override) && (
            <button
              type="button"
              tabIndex={-1}
              onClick={() => view.openStudent(row, cell.exercise)}
            >
              <Points cell={cell} />
            </button>
          )}
        </td>
      ))}
    </tr>
  );
}

export function StudentTable({ view }: { readonly view: View }): JSX.Element {
  const { rows, possible, gradebook } = view.table;
  const [chosen, setChosen] = useState<Flag | null>(null);
  const [search, setSearch] = useState('');
  const [pages, setPages] = useState(1);
  if (rows.length === 0) return <p class="muted">{words.empty}</p>;

  const flagged = (flag: Flag | null): readonly Row[] =>
    flag ? rows.filter(({ flags }) => flags.includes(flag)) : rows;
  const filter = flagged(chosen).length > 0 ? chosen : null;
  const sought = wordsOf(search);
  const matching = flagged(filter).filter(({ person }) =>
    sought.every((word) => wordsOf(`${person.name} ${person.id}`).join(' ').includes(word)),
  );
  const shown = matching.slice(0, pages * Math.ceil(CELLS_AT_A_TIME / (view.exercises.length + 4)));

  return (
    <>
      <div class="row no-print">
        {[null, ...FILTERS.filter((flag) => flagged(flag).length > 0)].map((flag) => (
          <button
            key={flag}
            type="button"
            class="button small"
            aria-pressed={flag === filter}
            onClick={() => setChosen(flag)}
          >
            {words.filters[flag ?? 'all']} <span class="muted">{flagged(flag).length}</span>
          </button>
        ))}
        <input
          type="search"
          class="grade-search"
          aria-label={words.search}
          placeholder={words.search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it. */}
      <section class="scroll-x grade-sheet" aria-label={words.label} tabIndex={0}>
        <table class="table grade-table">
          <thead>
            <tr>
              <th scope="col">{words.student}</th>
              <th scope="col">{words.id}</th>
              <th scope="col" class="number">
                {words.total} <small>{words.outOf(possible)}</small>
              </th>
              <th scope="col">{words.status}</th>
              {gradebook.assignment.exercises.map(({ id, points }, index) => (
                <th key={id} scope="col" class="grade-exercise">
                  {index + 1}. {view.exercises[index].title}{' '}
                  <small>
                    {gradebook.decisions.voided.includes(id) ? words.void : words.outOf(points)}
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <StudentRow key={row.key} row={row} view={view} />
            ))}
          </tbody>
        </table>
      </section>
      <div class="row">
        {shown.length < matching.length && (
          <button type="button" class="button" onClick={() => setPages(pages + 1)}>
            {words.more}
          </button>
        )}
        <p class="muted">
          <span role="status">{words.showing(shown.length, rows.length)}</span> {words.key}
        </p>
      </div>
    </>
  );
}
