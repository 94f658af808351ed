import type { MazeBoard } from '../../../lib/puzzles/maze/board.ts';
import type { Point } from '../../../lib/puzzles/maze/rules.ts';
import type { View } from '../BoardFrame.tsx';

type Size = Pick<MazeBoard, 'width' | 'height'>;

/** Drawing units to a cell. Cell 0, 0 starts at the origin. */
export const CELL = 20;
export const RIM = 5;
const AXIS = 13;
const LONGEST_SIDE_IN_SVG = 45;
const LONGEST_SIDE_WITH_AXES = 16;

export const needsCanvas = ({ width, height }: Size): boolean =>
  Math.max(width, height) > LONGEST_SIDE_IN_SVG;

export const hasAxes = ({ width, height }: Size): boolean =>
  Math.max(width, height) <= LONGEST_SIDE_WITH_AXES;

export const middleOf = ({ x, y }: Point): [number, number] => [(x + 0.5) * CELL, (y + 0.5) * CELL];

export function viewOf(size: Size): View {
  const rim = needsCanvas(size) ? 0 : RIM;
  const before = rim + (hasAxes(size) ? AXIS : 0);
  return [
    -before,
    -before,
    size.width * CELL + before + rim,
    size.height * CELL + before + rim * 1.5,
  ];
}

/** The cell under a pointer, given any element that holds the board. It may be off the grid. */
export function cellUnder(event: MouseEvent, holder: Element): Point {
  const toBoard = holder.querySelector<SVGSVGElement>('.board > svg')?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  return { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
}
