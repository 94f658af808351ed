export { InputError } from '../common/input-error.ts';
export * from '../puzzles/hanoi/advice.ts';
export { type HanoiMoment, hanoiAt, type TowerCall } from '../puzzles/hanoi/closed-form.ts';
export {
  type GraphNode,
  type PositionGraph,
  positionGraph,
  positionId,
} from '../puzzles/hanoi/graph.ts';
export type { HanoiInput } from '../puzzles/hanoi/input.ts';
export * from '../puzzles/hanoi/rule-messages.ts';
export * from '../puzzles/hanoi/rules.ts';
export * from '../puzzles/hanoi/solve.ts';
export { moveDisc, type Peg } from '../puzzles/hanoi/solvers/pegs.ts';
export { moveTower, solve as solveRecursively } from '../puzzles/hanoi/solvers/recursive.ts';
export { solve as solveOnStack } from '../puzzles/hanoi/solvers/stack.ts';
export type { Table } from '../puzzles/hanoi/solvers/table.ts';
export { solve as solveTableRecursively } from '../puzzles/hanoi/solvers/table-recursive.ts';
export { solve as solveTableOnStack } from '../puzzles/hanoi/solvers/table-stack.ts';
