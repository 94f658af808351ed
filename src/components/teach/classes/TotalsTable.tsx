import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messages as lib } from '../../../lib/classroom/class/messages.ts';
import type { ClassRow, ClassTable } from '../../../lib/classroom/class/totals.ts';
import { wordsOf } from '../../../lib/classroom/roster/names.ts';
import { messages as grade } from '../grade/messages.ts';
import { linkTo } from './class-links.ts';
import { FILTERS, type Look } from './look.ts';
import { messages } from './messages.ts';
import { ResultText } from './ResultText.tsx';
import { StudentTerm } from './StudentTerm.tsx';

interface Props {
  readonly term: ClassTable;
  readonly look: Look;
  readonly onLook: (look: Look) => void;
}

/** More are drawn as the table is scrolled, so that a large class does not make each change slow. */
const CELLS_AT_A_TIME = 1500;
const words = messages.table;

const PASSES: Readonly<Record<Look['filter'], (row: ClassRow) => boolean>> = {
  all: () => true,
  behind: ({ behind }) => behind.length > 0,
  missing: ({ missing }) => missing > 0,
  unmatched: ({ status }) => status === 'unmatched',
};

function StudentRow(props: {
  readonly term: ClassTable;
  readonly row: ClassRow;
  readonly onOpen: (key: string) => void;
}): JSX.Element {
  const { term, row, onOpen } = props;
  const { key, person, status, percent, behind } = row;
  const rule = term.schoolClass.behind;
  return (
    <tr>
      <th scope="row">
        <button type="button" class="grade-link" onClick={() => onOpen(key)}>
          {person.name || person.id}
        </button>
        {person.name && <small> {person.id}</small>}
      </th>
      <td class="number">
        {percent !== null && (
          <>
            <strong>{messages.percent(percent)}</strong>{' '}
            <small>{messages.outOf(row.earned, row.possible)}</small>
          </>
        )}
      </td>
      <td class="class-status">
        {behind.length > 0 && (
          <>
            <span class="badge is-illegal">{words.behind}</span>{' '}
            <small>{lib.whyBehind(row, rule)}</small>
          </>
        )}
        {status !== 'member' && <span class="badge is-current">{lib.statuses[status]}</span>}
      </td>
      {row.results.map((result) => (
        <td key={result.table.gradebook.assignment.id} class="grade-cell">
          {/* Keys reach every result through the student's name, without a stop in each cell. */}
          <a href={linkTo(term, result.table, result.row?.key)} tabIndex={-1}>
            <ResultText result={result} low={rule.belowPercent} />
          </a>
        </td>
      ))}
    </tr>
  );
}

export function TotalsTable({ term, look, onLook }: Props): JSX.Element {
  const { rows, tables, schoolClass } = term;
  const [opened, setOpened] = useState<string | null>(null);
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (look.scroll.left + look.scroll.top > 0) sheet.current?.scrollTo(look.scroll);
  }, []);
  // A row that is the same node as before is not drawn again as the list is searched or sorted.
  const drawn = useMemo(
    () =>
      new Map(
        rows.map((row) => [
          row,
          <StudentRow key={row.key} {...{ term, row }} onOpen={setOpened} />,
        ]),
      ),
    [term],
  );
  if (rows.length === 0) return <p class="muted">{words.empty}</p>;

  const count = (filter: Look['filter']): number => rows.filter(PASSES[filter]).length;
  const filter = count(look.filter) > 0 ? look.filter : 'all';
  const sought = wordsOf(look.search);
  const matching = rows
    .filter(PASSES[filter])
    .filter(({ person }) =>
      sought.every((word) => wordsOf(`${person.name} ${person.id}`).join(' ').includes(word)),
    );
  const rank = ({ percent }: ClassRow): number => percent ?? Number.MAX_SAFE_INTEGER;
  if (look.isLowestFirst) matching.sort((a, b) => rank(a) - rank(b));
  const shown = matching.slice(0, look.pages * Math.ceil(CELLS_AT_A_TIME / (tables.length + 3)));
  const student = rows.find(({ key }) => key === opened);
  const members = rows.filter(({ status }) => status === 'member').length;
  const showMore = (): void => onLook({ ...look, pages: look.pages + 1 });

  function relist(change: Partial<Look>): void {
    sheet.current?.scrollTo({ top: 0 });
    onLook({ ...look, ...change, pages: 1 });
  }

  function scrolled({ scrollLeft, scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    Object.assign(look.scroll, { left: scrollLeft, top: scrollTop });
    const isNearEnd = scrollHeight - scrollTop < 2 * clientHeight;
    if (isNearEnd && shown.length < matching.length) showMore();
  }

  return (
    <>
      {tables.length > 0 && (
        <p>
          <strong>{words.summary(count('behind'), members)}</strong>{' '}
          {words.rule(schoolClass.behind)}
        </p>
      )}
      <div class="row no-print">
        {FILTERS.filter((name) => count(name) > 0).map((name) => (
          <button
            key={name}
            type="button"
            class="button small"
            aria-pressed={name === filter}
            onClick={() => relist({ filter: name })}
          >
            {words.filters[name]} <span class="muted">{count(name)}</span>
          </button>
        ))}
        <label class="choice">
          <input
            type="checkbox"
            checked={look.isLowestFirst}
            onChange={(event) => relist({ isLowestFirst: event.currentTarget.checked })}
          />
          {words.lowestFirst}
        </label>
        <input
          type="search"
          class="grade-search"
          aria-label={grade.table.search}
          placeholder={grade.table.search}
          value={look.search}
          onInput={(event) => relist({ search: event.currentTarget.value })}
        />
      </div>
      <section
        ref={sheet}
        class="scroll-x grade-sheet"
        aria-label={words.label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget }) => scrolled(currentTarget)}
      >
        <table class="table grade-table class-table">
          <thead>
            <tr>
              <th scope="col">{grade.table.student}</th>
              <th scope="col" class="number">
                {grade.table.total}
              </th>
              <th scope="col">{grade.table.status}</th>
              {tables.map((table) => (
                <th key={table.gradebook.assignment.id} scope="col" class="grade-exercise">
                  <a href={linkTo(term, table)} title={table.gradebook.assignment.title}>
                    {table.gradebook.assignment.title}
                  </a>{' '}
                  <small>{grade.table.outOf(table.possible)}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{shown.map((row) => drawn.get(row))}</tbody>
        </table>
      </section>
      <div class="row">
        {shown.length < matching.length && (
          <button type="button" class="button" onClick={showMore}>
            {grade.table.more}
          </button>
        )}
        <p class="muted">
          <span role="status">{grade.table.showing(shown.length, rows.length)}</span> {words.key}
        </p>
      </div>
      {student && <StudentTerm term={term} row={student} onClose={() => setOpened(null)} />}
    </>
  );
}
