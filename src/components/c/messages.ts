export const messages = {
  offer: 'Does your class use C?',
  notInBrowser: 'C does not run in the browser.',
  compile:
    'Download a program and compile it on your own computer, with any C99 compiler. ' +
    'The comment at its top says how.',
  read: (title: string) => `Read ${title}`,
  orDownload: ', or download',
  download: (name: string) => `Download ${name}.c`,
  differences: 'What differs in C',
  lessons: 'The lessons on this puzzle',
  puzzles: {
    arrows: {
      title: 'the arrow puzzle in C',
      programs: [
        {
          name: 'arrows',
          title: 'The search, on an array stack',
          summary: 'It prints the stack top first, and then the most frames that it used.',
        },
      ],
      differences: [
        [
          'Fixed sizes',
          'An array cannot grow, so the stack is an array and a `size`. No search with n arrows a side needs more than n² + 2n + 1 frames, and `MOST_FRAMES` is that many.',
        ],
        [
          'No bounds checks',
          'Reading `cells[-1]` gives whatever lies beside the array, and no error. That is why `can_move` checks `from` before it looks.',
        ],
        [
          'Copying structs',
          'Passing a `Frame` copies it, cells and all, so `moved` gets its copy for nothing. The other side of that: `top` must be a pointer, or `top->next++` would change a copy and the stack would forget where it was.',
        ],
      ],
    },
    hanoi: {
      title: 'the Towers of Hanoi in C',
      programs: [
        {
          name: 'hanoi',
          title: 'The recursive solver, on a table',
          summary: 'It prints each move, as in `A(1) --> C`, and the table after it.',
        },
      ],
      differences: [
        [
          'Fixed sizes',
          'The table always has `MOST_DISCS` rows. An array does not know its own length, so `rows` says how many are in use.',
        ],
        [
          'No bounds checks',
          'For an empty peg, `top_row` gives the row past the last. Moving from there would raise no error: it would take whatever number lies in that place for a disc.',
        ],
        [
          'Copying structs',
          'Passing a `Table` would copy it, and each call would move discs on its own copy. So the calls share one table through a pointer, and the view takes a `const` one.',
        ],
      ],
    },
    maze: {
      title: 'the maze in C',
      programs: [
        {
          name: 'maze-by-hand',
          title: 'By hand',
          summary: 'Walk the maze with W, A, S and D. An edge or a wall leaves you where you are.',
        },
        {
          name: 'maze-recursive',
          title: 'By recursion',
          summary: 'A depth-first search marks a copy of the grid, and the player walks out.',
        },
        {
          name: 'maze-loop',
          title: 'As a loop',
          summary: 'The same search and the same path, with a stack in place of the calls.',
        },
      ],
      differences: [
        [
          'Fixed sizes',
          '`WIDTH` and `HEIGHT` are set when the program is compiled: change them with `MAZE`. No cell is visited twice, so a path of `WIDTH * HEIGHT` cells is always enough.',
        ],
        [
          'No bounds checks',
          'The rows lie end to end in memory, so one step off the right edge can land on the next row, with no error. `is_inside` must come before every look at a cell.',
        ],
        [
          'Copying structs',
          'An array cannot be assigned, but a struct that holds one can. `Grid copy = grid` copies every cell, where TypeScript and Python would make a second name for one grid.',
        ],
      ],
    },
  },
} as const;
