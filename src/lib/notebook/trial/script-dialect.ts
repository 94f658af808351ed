// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are code that holds templates.
import { messages } from '../messages.ts';
import { backLink, type Dialect, lines } from './dialect.ts';
import type { NodeShape } from './node-shapes.ts';

function makeNodes({ takes, value }: NodeShape): string {
  const args = takes.map((isValue) => (isValue ? 'value' : 'null')).join(', ');
  const node = takes.includes(true)
    ? `new Node(${args})`
    : `Object.assign(new Node(${args}), { ${value}: value })`;
  return lines(
    '  if (!Array.isArray(values)) return values;',
    `  const nodes = values.map((value) => (value === null ? null : ${node}));`,
  );
}

export const script: Dialect = {
  make: 'new ',
  literal: (source) => source,
  declare: (name, value) => `let ${name} = ${value};`,
  each: (lists, build) => `${lists}.map((each) => ${build('each')})`,
  imports: () => [],
  nodeClass({ name, value, links, others }) {
    const rest = [...links, ...others];
    return lines(
      `export class ${name} {`,
      `  constructor(${value} = 0, ${rest.map((field) => `${field} = null`).join(', ')}) {`,
      ...[value, ...rest].map((field) => `    this.${field} = ${field};`),
      '  }',
      '}',
    );
  },
  builders: {
    list: (name, shape) =>
      lines(
        `export function ${name}(values, Node) {`,
        makeNodes(shape),
        '  for (let at = 1; at < nodes.length; at++) {',
        `    nodes[at - 1].${shape.links[0]} = nodes[at];`,
        backLink(shape) && `    nodes[at].${backLink(shape)} = nodes[at - 1];`,
        '  }',
        '  return nodes[0] ?? null;',
        '}',
      ),
    tree: (name, shape) =>
      lines(
        `export function ${name}(values, Node) {`,
        makeNodes(shape),
        '  const parents = nodes.filter((node) => node !== null);',
        '  for (let at = 1; at < nodes.length; at++) {',
        '    if (nodes[at] === null) continue;',
        '    const parent = parents[Math.floor((at - 1) / 2)];',
        '    if (!parent || parent === nodes[at]) {',
        `      throw new Error(\`${messages.noParent('${values[at]}')}\`);`,
        '    }',
        `    if (at % 2 === 1) parent.${shape.links[0]} = nodes[at];`,
        `    else parent.${shape.links[1]} = nodes[at];`,
        backLink(shape) && `    nodes[at].${backLink(shape)} = parent;`,
        '  }',
        '  return nodes[0] ?? null;',
        '}',
      ),
    find: (name, { value, links }) =>
      lines(
        `export function ${name}(first, value) {`,
        '  const nodes = [first];',
        '  for (const node of nodes) {',
        '    if (!node) continue;',
        `    if (node.${value} === value) return node;`,
        `    nodes.push(${links.map((link) => `node.${link}`).join(', ')});`,
        '  }',
        `  throw new Error(\`${messages.noSuchNode('${value}')}\`);`,
        '}',
      ),
  },
};
