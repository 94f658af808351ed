export { InputError } from '../common/input-error.ts';
export * from '../puzzles/maze/advice.ts';
export * from '../puzzles/maze/book-maze.ts';
export { pointAt, type RowCol, rowColOf, sizeOf } from '../puzzles/maze/drawing-terms.ts';
export * from '../puzzles/maze/generate.ts';
export {
  MazeFileError,
  type MazeReading,
  type ReadOptions,
  readMaze,
} from '../puzzles/maze/read/read-maze.ts';
export { mazeRuleMessages } from '../puzzles/maze/rule-messages.ts';
export * from '../puzzles/maze/rules.ts';
export {
  type MazeSolution,
  type SolveOptions,
  type SolverName,
  solveMaze,
} from '../puzzles/maze/solve.ts';
export { findPath as aStar } from '../puzzles/maze/solvers/a-star.ts';
export { findPath as breadthFirst } from '../puzzles/maze/solvers/breadth-first.ts';
export { move as moveByHand } from '../puzzles/maze/solvers/by-hand.ts';
export { findPath as depthFirstRecursive } from '../puzzles/maze/solvers/depth-first-recursive.ts';
export { findPath as depthFirstStack } from '../puzzles/maze/solvers/depth-first-stack.ts';
export { findPath as greedyLoop } from '../puzzles/maze/solvers/greedy-loop.ts';
export { findPath as greedyRecursive } from '../puzzles/maze/solvers/greedy-recursive.ts';
export type { Cell, Grid } from '../puzzles/maze/solvers/grid.ts';
export { walkOut } from '../puzzles/maze/solvers/walk-out.ts';
export * from '../puzzles/maze/write.ts';
