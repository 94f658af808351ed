export function countDown(n: number): void {
  console.log(n);
  countDown(n - 1);
}
