import type { JSX } from 'preact';
import { showPlain } from '../../lib/exercises/building/plain.ts';
import type { Figure } from '../../lib/exercises/task.ts';
import { arrowsBoard } from '../../lib/puzzles/arrows/board.ts';
import { hanoiBoard } from '../../lib/puzzles/hanoi/board.ts';
import { mazeBoard } from '../../lib/puzzles/maze/board.ts';
import { pythonName } from '../../lib/python/names.ts';
import type { Language } from '../../lib/trace/run.ts';
import { Board as ArrowsBoard } from '../boards/arrows/Board.tsx';
import { Board as HanoiBoard } from '../boards/hanoi/Board.tsx';
import { Board as MazeBoard } from '../boards/maze/Board.tsx';
import './figure.css';

interface FigureProps<F extends Figure = Figure> {
  readonly figure: F;
  readonly language?: Language;
}

function ArrayTable(props: FigureProps<Extract<Figure, { kind: 'array' }>>): JSX.Element {
  const { figure, language = 'typescript' } = props;
  const isGrid = Array.isArray(figure.cells[0]);
  const rows = isGrid ? figure.cells.map((row) => [row].flat()) : [figure.cells];
  return (
    <table translate={false}>
      <caption>{language === 'python' ? pythonName(figure.name) : figure.name}</caption>
      <tbody>
        <tr>
          {isGrid && <td />}
          {rows[0].map((_cell, index) => (
            <th key={index} scope="col">
              {index}
            </th>
          ))}
        </tr>
        {rows.map((row, index) => (
          <tr key={index}>
            {isGrid && <th scope="row">{index}</th>}
            {row.map((cell, column) => (
              <td key={column}>{showPlain(cell, language)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function pictureOf({ figure, language }: FigureProps): JSX.Element {
  switch (figure.kind) {
    case 'arrows':
      return <ArrowsBoard state={arrowsBoard(figure.cells)} />;
    case 'hanoi':
      return <HanoiBoard state={{ ...hanoiBoard(figure.pegs), status: 'playing' }} />;
    case 'maze':
      return (
        <MazeBoard state={mazeBoard(figure.maze, figure.path?.length ? figure.path : undefined)} />
      );
    case 'array':
      return <ArrayTable figure={figure} language={language} />;
  }
}

export function FigureView(props: FigureProps): JSX.Element {
  return (
    <div class="exercise-figure" data-figure={props.figure.kind}>
      {pictureOf(props)}
    </div>
  );
}
