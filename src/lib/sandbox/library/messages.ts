/** The libraries' own words. Where they speak as Node does, the words are beside the code. */
export const messages = {
  exitCode: (code: string) =>
    `The program ended with exit code ${code}, which says that it failed.`,
  noMoreInput: 'The program asked a question, but the input has ended',
};
