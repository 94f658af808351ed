const slots = [0, 0, 0];
let top = -1;

function push(disc: number): void {
  if (top === slots.length - 1) {
    throw Error('Overflow');
  }
  top = top + 1;
  slots[top] = disc;
}

function pop(): number {
  if (top === -1) throw Error('Underflow');
  top = top - 1;
  return slots[top + 1];
}

export function test(pushes: number, pops: number): void {
  for (let n = pushes; n > 0; n--) push(n);
  for (let n = 0; n < pops; n++) pop();
}
