export const messages = {
  switchLabel: 'Language of the code',
  names: { typescript: 'TypeScript', python: 'Python' },
  notDownloaded: (status: number) => `Python could not be downloaded (error ${status}).`,
} as const;
