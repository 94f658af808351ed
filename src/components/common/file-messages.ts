// Apart from `messages.ts`, which every lesson loads.
export const messages = {
  openFile: 'Open a file',
  open: 'Open',
  orDrop: (many: boolean): string => (many ? 'or drop them here' : 'or drop it here'),
  fileTooLarge: (name: string, limit: number): string =>
    `${name} is larger than ${limit / 1e6} MB, which is the limit.`,
};
