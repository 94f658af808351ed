export const messages = {
  /** A node, in a call or a variable. */
  name: (text: string): string => `‹${text}›`,
  /** For the top of a trie, which has no value and no letters that lead to it. */
  root: 'root',
  /** For the one node that stands for every missing child. */
  sentinel: 'nil',
  /** For a node that has not been given its value yet. */
  unfinished: 'new',
  /** For a node with no value that stands at one end of a list. */
  dummy: 'dummy',
  /** For a node of a B-tree that has no keys yet. */
  noKeys: '[]',
  /** For the part of a queue that its front has not passed. */
  pending: (name: string): string => `${name}, pending`,
  /** For an object with no fields, which some trees have for a missing child. */
  empty: '{}',
};
