import { isRef, type Value } from '../../trace/values.ts';
import type { Context } from '../story/reader.ts';
import { searchTreeOf } from '../story/search-tree.ts';
import type { Holder, SearchTree, Sketch } from '../story/story.ts';
import { arrayOf } from '../story/values.ts';
import { type ArrowsBoard, arrowsBoard, isPosition } from './board.ts';
import { cellsIn } from './find-cells.ts';
import { messages } from './messages.ts';
import { kindsAt, type Stay, triesOf } from './tries.ts';

/** What the reading of the whole run has found. */
interface Search {
  searches(call: number): boolean;
  cellsAt(step: number): ArrowsBoard['cells'];
  /** The step of the move that reached the goal, after which no move is taken back. */
  solvedAt(): number | null;
}

const MOST_KEPT = 500;

/** Draws the positions that a search's frames hold, each with the moves tried from it so far. */
export function sketcher({ recording, container }: Context, search: Search) {
  const kept = new Map<string, ReturnType<typeof triesOf>>();
  let tree: SearchTree | undefined;

  /** A call's frame is still on the stack at its last step. */
  function stayOfCall(id: number): Stay {
    const { startStep, endStep } = recording.call(id);
    return { startStep, endStep: endStep && endStep + 1 };
  }

  /** A frame, and a way to list those that were put on it. */
  function stayOf(holder: Holder, step: number): [Stay, () => Stay[]] | null {
    if ('call' in holder) {
      const above = () => recording.children(holder.call).filter(search.searches);
      return [stayOfCall(holder.call), () => above().map(stayOfCall)];
    }
    if (container.usedAs !== 'stack') return null;
    tree ??= searchTreeOf(container.pushes, container.pops, {
      label: () => '',
      fate: () => 'done',
    });
    const { node, children, nodeAt } = tree;
    let id = nodeAt(step);
    while (id !== null && node(id).level > holder.item) id = node(id).parent;
    return id === null ? null : [node(id), () => children(id).map(node)];
  }

  return (step: number, value: Value, holder?: Holder): Sketch<ArrowsBoard> | null => {
    const snapshot = recording.at(step);
    const array = arrayOf(snapshot, value);
    const cells = array ? cellsIn(array) : [];
    if (!array || cells.length < 3 || !isPosition(cells)) return null;
    const text = messages.glyphs(cells);
    if (!holder || ('call' in holder && !search.searches(holder.call)))
      return { text, board: null };

    const plain = { text, board: { ...arrowsBoard(cells), kinds: [] } };
    // An item that is only a position has nowhere to remember what was tried.
    const stack = container.extents.at(step)?.array;
    const item =
      'item' in holder && stack !== undefined && snapshot.object({ ref: stack }).get(holder.item);
    const found = isRef(item) && item.ref === array.id ? null : stayOf(holder, step);
    if (!found) return plain;
    const [{ startStep, endStep }, listAbove] = found;
    // Where frames share one array, it may no longer hold the position that the tries were made from.
    if (search.cellsAt(startStep).join() !== cells.join()) return plain;

    const key = `${startStep} ${array.id}`;
    if (kept.size > MOST_KEPT) kept.clear();
    const solvedAt = search.solvedAt() ?? Infinity;
    const tries =
      kept.get(key) ??
      triesOf(recording, {
        startStep,
        endStep,
        array: array.id,
        cells,
        above: listAbove().map(({ startStep, endStep }) => ({
          startStep,
          endStep: endStep !== null && endStep < solvedAt ? endStep : null,
          cells: search.cellsAt(startStep),
        })),
      });
    kept.set(key, tries);
    return { text, board: { ...plain.board, kinds: kindsAt(tries, step) } };
  };
}
