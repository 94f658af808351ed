export const messages = {
  forConstructor: (name: string): string => `to make the ${name}`,
  nodes: {
    one: { list: 'linked list', tree: 'tree, level by level' },
    many: { list: 'linked lists', tree: 'trees, level by level' },
  },
};
