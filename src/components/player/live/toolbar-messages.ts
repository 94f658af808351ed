export const messages = {
  input: {
    fewer: (label: string): string => `${label}: one fewer`,
    more: (label: string): string => `${label}: one more`,
    walls: 'Change the walls',
    kept: 'The last good run is still shown.',
  },
  edit: 'Edit',
  reset: 'Reset',
  bringBack: 'Bring back my code',
  typeScriptOnly: 'In TypeScript only',
  parts: { editor: 'the editor', maze: 'the maze editor', run: 'the run' },
};
