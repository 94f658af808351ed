export function ruler(n: number): void {
  if (n === 0) return;
  ruler(n - 1);
  console.log('#'.repeat(n));
  ruler(n - 1);
}
