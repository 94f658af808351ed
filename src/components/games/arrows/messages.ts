export const messages = {
  name: 'Arrows game',
  instructions:
    'Swap the two groups. Choose an arrow: it slides into the blank ahead, or jumps one arrow that faces it.',
  move: (from: number, to: number) =>
    `${from < to ? 'Down' : 'Up'} ${Math.abs(to - from) === 2 ? 'jumps' : 'slides'} from ${from} to ${to}`,
  hint: (from: number) => `Move the arrow in cell ${from}.`,
  noHint: 'No move wins from here. Undo, and try another.',
  lost: (move: number, isStuck: boolean) =>
    `${isStuck ? 'Dead end: no arrow can move.' : 'This position cannot be won.'} ${
      move === 0 ? 'It was lost from the start.' : `It was lost at move ${move}: undo back past it.`
    }`,
};
