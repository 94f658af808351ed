/** Gives back the very same board while its `signs` stay the same, so that it need not be redrawn. */
export function keepLatest<Board>(): (signs: readonly unknown[], make: () => Board) => Board {
  let latest: { signs: readonly unknown[]; board: Board } | undefined;
  return (signs, make) => {
    if (!latest?.signs.every((sign, index) => sign === signs[index])) {
      latest = { signs, board: make() };
    }
    return latest.board;
  };
}
