import type { ComponentChildren, JSX } from 'preact';
import './board.css';

/** An SVG view box: left, top, width and height. */
export type View = readonly [number, number, number, number];

interface BoardFrameProps {
  puzzle: string;
  status: string;
  view: View;
  label: string;
  /** The board in words, for a screen reader to explore. */
  lines: readonly string[];
  /** Drawn beneath the picture, and fitted to the same box. */
  under?: ComponentChildren;
  children: ComponentChildren;
}

/** Fills the box that it is given; with no height given, it keeps the picture's proportions. */
export function BoardFrame(props: BoardFrameProps): JSX.Element {
  return (
    <div class={`board board-${props.puzzle}`} data-status={props.status} data-pagefind-ignore>
      {props.under}
      <svg viewBox={props.view.join(' ')} role="img" aria-label={props.label}>
        {props.children}
      </svg>
      <ul class="visually-hidden">
        {props.lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
