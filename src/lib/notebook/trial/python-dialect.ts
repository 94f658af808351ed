import { messages } from '../messages.ts';
import { backLink, type Dialect, lines } from './dialect.ts';
import { leetCodeImports } from './leetcode-names.ts';
import type { NodeShape } from './node-shapes.ts';

const WORDS: Readonly<Record<string, string>> = { null: 'None', true: 'True', false: 'False' };

function makeNodes({ takes, value }: NodeShape): string {
  const args = takes.map((isValue) => (isValue ? 'value' : 'None')).join(', ');
  return lines(
    '    if not isinstance(values, (list, tuple, range)):',
    '        return values',
    `    nodes = [None if value is None else Node(${args}) for value in values]`,
    !takes.includes(true) &&
      lines(
        '    for node, value in zip(nodes, values):',
        '        if node is not None:',
        `            node.${value} = value`,
      ),
  );
}

export const python: Dialect = {
  make: '',
  literal: (source) =>
    source.replace(
      /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?<![\w.])(null|true|false)\b/g,
      (whole, word?: string) => (word ? WORDS[word] : whole),
    ),
  declare: (name, value) => `${name} = ${value}`,
  each: (lists, build) => `[${build('each')} for each in ${lists}]`,
  imports: leetCodeImports,
  nodeClass({ name, value, links, others }) {
    const rest = [...links, ...others];
    return lines(
      `class ${name}:`,
      `    def __init__(self, ${value}=0, ${rest.map((field) => `${field}=None`).join(', ')}):`,
      ...[value, ...rest].map((field) => `        self.${field} = ${field}`),
    );
  },
  builders: {
    list: (name, shape) =>
      lines(
        `def ${name}(values, Node):`,
        makeNodes(shape),
        '    for node, after in zip(nodes, nodes[1:]):',
        `        node.${shape.links[0]} = after`,
        backLink(shape) && `        after.${backLink(shape)} = node`,
        '    return nodes[0] if nodes else None',
      ),
    tree: (name, shape) =>
      lines(
        `def ${name}(values, Node):`,
        makeNodes(shape),
        '    parents = [node for node in nodes if node is not None]',
        '    for at, child in enumerate(nodes[1:]):',
        '        if child is None:',
        '            continue',
        '        if at // 2 >= len(parents) or parents[at // 2] is child:',
        `            raise ValueError(f"${messages.noParent('{values[at + 1]!r}')}")`,
        '        if at % 2 == 0:',
        `            parents[at // 2].${shape.links[0]} = child`,
        '        else:',
        `            parents[at // 2].${shape.links[1]} = child`,
        backLink(shape) && `        child.${backLink(shape)} = parents[at // 2]`,
        '    return nodes[0] if nodes else None',
      ),
    find: (name, { value, links }) =>
      lines(
        `def ${name}(first, value):`,
        '    nodes = [first]',
        '    for node in nodes:',
        '        if node is None:',
        '            continue',
        `        if node.${value} == value:`,
        '            return node',
        `        nodes += [${links.map((link) => `node.${link}`).join(', ')}]`,
        `    raise ValueError(f"${messages.noSuchNode('{value!r}')}")`,
      ),
  },
};
