/**
 * The baseline: Hanoi under a recorder that writes every frame and the whole heap as JSON at
 * each step, as Python Tutor's does. It takes the same steps as our own listing.
 */
export function recordHanoiAsJson(discs: number): { steps: number; bytes: number } {
  const pegs = [Array.from({ length: discs }, (_, i) => discs - i), [], []] as number[][];
  const ids = new Map<unknown, number>([...pegs, pegs].map((object, id) => [object, id]));
  const frames: { name: string; line: number; variables: Record<string, unknown> }[] = [];
  const trace: string[] = [];
  const encode = (value: unknown) => (ids.has(value) ? ['REF', ids.get(value)] : value);

  function step(event: string, line: number): void {
    frames[frames.length - 1].line = line;
    trace.push(JSON.stringify({ event, frames, heap: [...pegs, pegs.map(encode)] }));
  }

  function call(name: string, line: number, variables: Record<string, unknown>, body: () => void) {
    for (const key in variables) variables[key] = encode(variables[key]);
    frames.push({ name, line, variables });
    step('call', line);
    body();
    step('return', line);
    frames.pop();
  }

  function moveDisc(from: number[], to: number[]): void {
    call('moveDisc', 1, { from, to }, () => {
      step('line', 2);
      const disc = from.pop() as number;
      frames[frames.length - 1].variables.disc = disc;
      step('line', 3);
      to.push(disc);
    });
  }

  function moveTower(count: number, from: number[], to: number[], spare: number[]): void {
    call('moveTower', 5, { count, from, to, spare }, () => {
      step('line', 6);
      if (count === 0) return;
      step('line', 7);
      moveTower(count - 1, from, spare, to);
      step('line', 8);
      moveDisc(from, to);
      step('line', 9);
      moveTower(count - 1, spare, to, from);
    });
  }

  call('solve', 11, { pegs }, () => moveTower(discs, pegs[0], pegs[2], pegs[1]));
  return { steps: trace.length, bytes: trace.reduce((sum, text) => sum + text.length, 0) };
}
