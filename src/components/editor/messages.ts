export const messages = {
  editor: 'the editor',
  hint: 'Ctrl+Enter runs. To leave, press Esc and then Tab.',
  keys: 'Extra keys',
  commands: { indent: 'Indent', outdent: 'Unindent', undo: 'Undo typing' },
  problemAt: (line: number, message: string): string => `Line ${line}: ${message}`,
  sandbox: 'the sandbox',
  python: 'Python (about 6 MB, the first time)',
  running: (steps: number): string =>
    steps === 0 ? 'Running…' : `Running: ${steps.toLocaleString('en-GB')} steps so far`,
  starting: 'Starting…',
  stop: 'Stop',
};
