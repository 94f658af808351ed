import { MOST_EVENTS } from './tables.ts';

/** What both turtles say. `NAME` stands for the function that was called. */
export const messages = {
  full: `The drawing has reached its limit of ${MOST_EVENTS / 1000},000 moves, turns and other changes. The program goes on, but nothing more is drawn.`,
  binding:
    'The drawing here takes no keys or clicks and has no timer, so the function given to `NAME` is never called. Call it yourself to see what it draws.',
  shapeImage: 'There are no picture files here, so a shape made from one is drawn as a square.',
  paperImage: 'There are no picture files here, so `bgpic` shows nothing. `bgcolor` works.',
  noWindow:
    'NAME() needs a Tk window, and there is none here. Leave it out: the drawing has its own panel, and can be saved as a picture from there.',
};
