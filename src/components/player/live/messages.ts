export const messages = {
  editor: (file: string): string => `Code of ${file}`,
  run: 'Run',
  close: 'Close',
  input: {
    fewer: (label: string): string => `${label}: one fewer`,
    more: (label: string): string => `${label}: one more`,
    walls: 'Change the walls',
    kept: 'The last good run is still shown.',
  },
  edit: 'Edit',
  reset: 'Reset',
  bringBack: (thing: string): string => `Bring back my ${thing}`,
  link: {
    things: { code: 'code', walls: 'walls', input: 'input' },
    setAside: (things: readonly string[]): string =>
      `To show its step, the link set aside your ${things.join(' and your ')}.`,
    hasCode: 'This code came with the link, and is not the book’s.',
    bookCode: 'Show the book’s code',
    noStep: 'This run does not have the step that was asked for.',
  },
  stillIn: (language: string): string => `Still in ${language}`,
  onlyIn: (language: string): string => `In ${language} only`,
  parts: { editor: 'the editor', maze: 'the maze editor', run: 'the run', solver: 'the solver' },
};
