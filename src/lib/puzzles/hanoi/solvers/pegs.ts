// #region peg
/** The sizes of a peg's discs, from the bottom up. */
export type Peg = number[];
// #endregion

// #region moveDisc
export function moveDisc(from: Peg, to: Peg): void {
  const disc = from.pop() as number;
  to.push(disc);
}
// #endregion
