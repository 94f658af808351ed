import type { RatedOption, Size } from '../room.ts';
import type { Wording } from './call-labels.ts';
import { anchorOf, type Branch, foldTree, MOST_WHOLE, unfolded } from './fold-tree.ts';
import { layoutOutline, layoutSideways } from './layout-rows.ts';
import { type Labeller, type LayOut, layoutTree } from './layout-tree.ts';
import type { Form } from './TreeView.tsx';
import { NO_NODE, remembering, type Tree } from './tree.ts';

/** The least that the style sheet scales a tree to, which leaves its letters over 11 pixels. */
export const LEAST_SCALE = 0.928;
/** A smaller tree is better scrolled than folded. */
const FEWEST_FOLDED = 32;
const FOLDS_SAMPLED = 6;
const FOLDED_MERIT = 0.45;
/** What a folded tree keeps in a window that holds only the outermost call that is running. */
const ONE_ROOT = 0.9;
/** An outline only scrolls down, so part of one reads well: heights, with the merit that each keeps. */
const WINDOWS = [
  [320, 0.62],
  [200, 0.42],
];

/** A tree of a few dozen calls should be whole, so part of one keeps less of its merit. */
const MOST_SMALL = 60;
const SMALL_WINDOW = 0.5;

/** Each way to draw a tree, with how well it reads beside the best. */
const WAYS: readonly (readonly [LayOut, Wording, merit: number])[] = [
  [layoutTree, 'full', 1],
  [layoutTree, 'tight', 0.95],
  [layoutSideways, 'full', 0.93],
  [layoutSideways, 'tight', 0.87],
  [layoutTree, 'twoLines', 0.84],
  [layoutTree, 'nameless', 0.77],
  [layoutSideways, 'nameless', 0.72],
  [layoutTree, 'bareHelpers', 0.72],
  [layoutSideways, 'bareHelpers', 0.67],
  [layoutOutline, 'full', 0.7],
  [layoutOutline, 'tight', 0.66],
  [layoutTree, 'brief', 0.5],
  [layoutOutline, 'nameless', 0.5],
  [layoutSideways, 'brief', 0.6],
  [layoutOutline, 'brief', 0.48],
];
/** A whole tree may also close up its gaps, for a little of its merit. */
const SNUG = { gap: 3, merit: 0.95 };
/** An outline hides the shape of a recursion that forks, but a list of chains has none to hide. */
const OUTLINE_GAINS = { forks: -0.24, fans: 0, chains: 0.2 };

/** A form with the least room that it can be read in. */
export type SizedForm = Form & RatedOption;

/** The ways in which a tree can be drawn: whole if it is small enough, and folded if it is large. */
export function formsOf(tree: Tree, labels: (wording: Wording) => Labeller): SizedForm[] {
  const labellers = new Map(WAYS.map(([, wording]) => [wording, remembering(labels(wording))]));
  const sizeOf = (layouts: readonly Size[]): Size => ({
    width: Math.ceil(Math.max(...layouts.map(({ width }) => width)) * LEAST_SCALE) + 1,
    height: Math.ceil(Math.max(...layouts.map(({ height }) => height)) * LEAST_SCALE) + 1,
  });
  const roots = tree.size <= MOST_WHOLE && unfolded(tree, NO_NODE).children;
  // Folded, a row of calls from one caller is a strip, which says less than part of its outline.
  const isRow =
    !!roots && roots.every(({ children }) => children.every((each) => each.children.length === 0));
  const folds = Array.from(
    { length: tree.size < FEWEST_FOLDED || isRow ? 0 : FOLDS_SAMPLED },
    (_, at) => foldTree(tree, anchorOf(tree, Math.floor(((at + 0.5) / FOLDS_SAMPLED) * tree.size))),
  );
  const opened = folds.map((fold) => fold.filter(({ children }) => children.length > 0));

  const forks = (branch: Branch): boolean =>
    branch.children.length > 1 || branch.children.some(forks);
  const forking = tree.kind === 'recursion' ? 'forks' : 'fans';
  const outlineGain = roots ? OUTLINE_GAINS[roots.some(forks) ? forking : 'chains'] : 0;

  const windowGain = tree.size <= MOST_SMALL ? SMALL_WINDOW : 1;

  const all = WAYS.flatMap(([layOut, wording, usual]) => {
    const merit = usual + (layOut === layoutOutline ? outlineGain : 0);
    const labelOf = labellers.get(wording) as Labeller;
    const forms: SizedForm[] = [];
    if (roots) {
      const whole = layOut(tree, roots, labelOf);
      const form = { whole, labelOf, merit, ...sizeOf([whole]) };
      forms.push(form);
      if (layOut !== layoutOutline) {
        const snug = layOut(tree, roots, (id) => ({ ...labelOf(id), gap: SNUG.gap }));
        forms.push({ whole: snug, labelOf, merit: merit * SNUG.merit, ...sizeOf([snug]) });
      }
      for (const [height, kept] of layOut === layoutOutline ? WINDOWS : []) {
        if (height < form.height)
          forms.push({ ...form, height, merit: usual * kept * windowGain, isPart: true });
      }
    }
    if (layOut === layoutTree && folds.length > 0) {
      const size = sizeOf(folds.map((fold) => layoutTree(tree, fold, labelOf)));
      const form = { labelOf, merit: merit * (roots ? FOLDED_MERIT : 0.8), ...size };
      forms.push(form);
      const { width } = sizeOf(opened.map((fold) => layoutTree(tree, fold, labelOf)));
      if (!roots && width < form.width)
        forms.push({ ...form, width, merit: form.merit * ONE_ROOT, isPart: true });
    }
    return forms;
  });
  return all.filter((form) => !all.some((other) => outdoes(other, form)));
}

/** It reads better in no more room, so the other would never be chosen. */
const outdoes = (a: SizedForm, b: SizedForm): boolean =>
  !a.isPart && !!a.whole && a.merit > b.merit && a.width <= b.width && a.height <= b.height;
