// #region frame
/** What a call to move a tower would remember. */
export interface Frame<Peg> {
  count: number;
  from: Peg;
  to: Peg;
  spare: Peg;
  /** How many of its two smaller towers have begun. */
  stage: number;
}

export function frame<Peg>(
  count: number,
  from: Peg,
  to: Peg,
  spare: Peg,
): Frame<Peg> {
  return { count, from, to, spare, stage: 0 };
}
// #endregion
