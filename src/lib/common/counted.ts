/** Groups digits by hand: `toLocaleString` is slow, and could differ from the built page. */
export function formatCount(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 move`, `1,023 moves`. */
export function counted(count: number | bigint, noun: string): string {
  const number = Number.isInteger(Number(count)) ? formatCount(count) : count;
  return `${number} ${noun}${Number(count) === 1 ? '' : 's'}`;
}
