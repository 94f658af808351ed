const slots = [0, 0, 0];
let top = -1;

function push(disc: number): void {
  top = top + 1;
  slots[top] = disc;
}

function pop(): number {
  top = top - 1;
  return slots[top + 1];
}

function peek(): number {
  return slots[top];
}

push(3);
push(2);
pop();
peek();
push(1);
