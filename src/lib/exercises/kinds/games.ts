import * as arrows from '../../puzzles/arrows/rules.ts';
import * as hanoi from '../../puzzles/hanoi/rules.ts';
import { directionNames } from '../../puzzles/maze/rule-messages.ts';
import * as maze from '../../puzzles/maze/rules.ts';
import { samePlain } from '../building/plain.ts';
import type { PlayTask } from '../task.ts';

/** An arrow's index, two pegs' letters such as `AC`, or a letter of `rdlu`. */
export type Move = number | string;

/** A position of any of the puzzles, with its rules and its goal. */
export interface Game {
  readonly key: string;
  readonly won: boolean;
  /** Each legal move, and the game after it. */
  next(): Map<Move, Game>;
}

export function arrowsGame(cells: arrows.Cells, goal?: arrows.Cells): Game {
  return {
    key: cells.join(),
    won: goal ? samePlain(cells, goal) : arrows.isWon(cells),
    next: () =>
      new Map(
        arrows
          .legalMoves(cells)
          .map((from) => [from, arrowsGame(arrows.afterMove(cells, from), goal)]),
      ),
  };
}

export function hanoiGame(pegs: hanoi.Pegs, goal?: hanoi.Pegs, variant?: hanoi.HanoiVariant): Game {
  return {
    key: pegs.join('|'),
    won: goal ? samePlain(pegs, goal) : hanoi.isWon(pegs),
    next: () =>
      new Map(
        hanoi
          .legalMoves(pegs, variant)
          .map((move) => [
            hanoi.pegName(move.from) + hanoi.pegName(move.to),
            hanoiGame(hanoi.afterMove(pegs, move), goal, variant),
          ]),
      ),
  };
}

export function mazeGame(layout: maze.Maze, at: maze.Point = layout.start): Game {
  return {
    key: `${at.x},${at.y}`,
    won: maze.isWon(layout, at),
    next: () =>
      new Map(
        maze.legalMoves(layout, at).map((way) => [way, mazeGame(layout, maze.afterMove(at, way))]),
      ),
  };
}

export function gameOf({ start, goal, variant }: Omit<PlayTask, 'kind' | 'mostMoves'>): Game {
  switch (start.kind) {
    case 'arrows':
      return arrowsGame(start.cells, goal?.kind === 'arrows' ? goal.cells : undefined);
    case 'hanoi':
      return hanoiGame(start.pegs, goal?.kind === 'hanoi' ? goal.pegs : undefined, variant);
    case 'maze':
      return mazeGame(start.maze);
  }
}

/** Breadth first; null where the goal cannot be reached. */
export function shortestWay(start: Game): Move[] | null {
  const queue: [Game, Move[]][] = [[start, []]];
  const seen = new Set([start.key]);
  for (const [game, moves] of queue) {
    if (game.won) return moves;
    for (const [move, after] of game.next()) {
      if (!seen.has(after.key)) queue.push([after, [...moves, move]]);
      seen.add(after.key);
    }
  }
  return null;
}

const MOST_MOVES = 500;

/** The moves of an answer as far as they are legal and the game is open, with each position. */
export function replay(start: Game, answer: unknown): { moves: Move[]; games: Game[] } {
  const moves: Move[] = [];
  const games = [start];
  for (const move of Array.isArray(answer) ? answer.slice(0, MOST_MOVES) : []) {
    const game = games[moves.length];
    const after = game.won ? undefined : game.next().get(move);
    if (!after) break;
    moves.push(move);
    games.push(after);
  }
  return { moves, games };
}

export function moveText(move: Move): string {
  if (typeof move === 'number') return String(move);
  return move.length === 2 ? `${move[0]} → ${move[1]}` : directionNames[move as maze.Direction];
}
