// What a page needs only once there is code to read or run: it brings the parsers with it.
export { planNotebook } from './plan.ts';
export { runCell } from './run-cell.ts';
