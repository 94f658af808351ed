import { drawUntil, play } from '../../authoring.ts';
import { pegsOf } from '../../kits/hanoi.ts';
import { anyPegs } from './tower.ts';

export default play('Gather the tower', ({ random, discs }) => {
  const count = discs(3, 4);
  const order = anyPegs(random);
  const [home, goal, spare] = order;
  const names = [...'ABC'];
  // The largest disc is away from the goal, and the others are not all out of its way.
  const places = drawUntil(
    () => Array.from({ length: count }, (_, at) => (at === 0 ? home : random.pick(names))),
    (drawn) => drawn[1] !== spare,
  );
  const pegs = names.map((name) =>
    places.flatMap((place, at) => (place === name ? [count - at] : [])),
  );

  return {
    prompt: `Someone has left this game half done. Gather every disc on **${goal}**, without
      wasting a move.`,
    start: { kind: 'hanoi', pegs },
    goal: { kind: 'hanoi', pegs: pegsOf({ discs: count, pegs: goal + home + spare }) },
    hints: [
      `Start from the largest disc. What must be true just before it moves to ${goal}?`,
      `Nothing may be on disc ${count}, and nothing may be on ${goal}. So every other disc must
        first be on ${spare}.`,
      `Getting those onto ${spare} is the same puzzle, one disc smaller. Ask the same question of
        disc ${count - 1}, and so on down to disc 1.`,
    ],
    mistakes: () =>
      ['AB', 'AC', 'BA', 'BC', 'CA', 'CB'].map((move) => ({
        moves: [move],
        message: 'Plan before the first move: work out where each disc must go, largest first.',
      })),
    worked: `Disc ${count} moves just once, from ${home} to ${goal}. Before that, the smaller discs
      gather on ${spare}; after it, they follow as one tower. Both of those jobs are smaller
      copies of this one.`,
  };
});
