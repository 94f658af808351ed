import { formatCount } from '../../../lib/common/counted.ts';

export const messages = {
  title: { calls: 'Call tree', recursion: 'Recursion tree', search: 'Search tree' },
  nodes: 'Nodes',
  empty: 'No calls yet',
  saved: {
    above: (count: number): string => `${formatCount(count)} above`,
    beside: (count: number): string => `${formatCount(count)} more`,
  },
  folded: (count: number): string => `${formatCount(count)} folded below`,
  /** In the order in which their edges are drawn, so that the running path lies on top. */
  state: {
    future: 'not reached yet',
    done: 'finished',
    dead: 'dead end',
    illegal: 'failed',
    waiting: 'waiting',
    current: 'current',
  },
  returned: (result: string): string => `returned ${result}`,
  repeat: 'repeated call',
  fit: 'Fit',
  whole: 'the whole tree',
};
