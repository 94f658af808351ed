export function sumTo(n: number): number {
  if (n === 0) return 0;
  const rest = sumTo(n - 1);
  return n + rest;
}
