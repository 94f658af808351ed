/** The libraries' own words. Where they speak as Node does, the words are beside the code. */
export const messages = {
  noMoreInput: 'The program asked a question, but the input has ended',
};
