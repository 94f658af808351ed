export const PARTS = ['students', 'misconceptions', 'assignments', 'settings'] as const;
export const FILTERS = ['all', 'behind', 'missing', 'unmatched'] as const;

/** How the teacher is looking at a class. It outlasts a visit to one of its gradebooks. */
export interface Look {
  readonly part: (typeof PARTS)[number];
  readonly filter: (typeof FILTERS)[number];
  readonly search: string;
  readonly isLowestFirst: boolean;
  readonly pages: number;
  /** How far the table is scrolled. It is changed in place, as it needs no drawing. */
  readonly scroll: { left: number; top: number };
}

export const firstLook = (): Look => ({
  part: 'students',
  filter: 'all',
  search: '',
  isLowestFirst: false,
  pages: 1,
  scroll: { left: 0, top: 0 },
});
