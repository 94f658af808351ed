import { freshHanoi, hanoiLink } from '../../../lib/lab/hanoi.ts';
import { toFragment } from '../../../lib/lab/link.ts';

/** For a built page's link: the lab, open at the tower of 64 discs. */
export const LEGEND_ADDRESS = `/lab/hanoi/${toFragment(hanoiLink, {
  ...freshHanoi(3),
  view: 'legend',
  model: 'stacks',
  solver: 'recursive',
  legend: { discs: 64, move: '0' },
})}`;
