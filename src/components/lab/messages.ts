export const messages = {
  views: 'What to show',
  badLink: (cause: string) => `${cause} The lab is as it was.`,
  lab: 'the lab',
  solver: 'the solver',
  bookSolvers: 'These are the book’s solvers, not your edit. An edit runs only under Solver.',
  lessons: 'Lessons on this puzzle',
  fromStart: 'Solve from the start',
  index: {
    title: 'Labs',
    lede: 'One bench for each puzzle. Play it by hand, watch any case solved, and share the very step that you are looking at.',
    name: (puzzle: string) => `${puzzle} lab`,
    teachers:
      'Every lab goes full screen for a projector, where a clicker steps through it. It can be embedded in another site, and its board and tree saved as pictures for slides.',
  },
};
