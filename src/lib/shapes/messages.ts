export const messages = {
  /** A node, in a call or a variable. */
  name: (text: string): string => `‹${text}›`,
  /** For the top of a trie, which has no value and no letters that lead to it. */
  root: 'root',
  /** For a node that has not been given its value yet. */
  unfinished: 'new',
  /** For a node with no value that stands at one end of a list. */
  dummy: 'dummy',
  /** For an object with no fields, which some trees have for a missing child. */
  empty: '{}',
};
