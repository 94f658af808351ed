type Peg = number[];

function moveDisc(from: Peg, to: Peg): void {
  const disc = from.pop() as number;
  to.push(disc);
}

export function solve(pegs: Peg[]): void {
  const [a, b, c] = pegs;
  moveDisc(a, c);
  moveDisc(a, b);
  moveDisc(a, b);
}
