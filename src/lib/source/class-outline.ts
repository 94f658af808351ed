import type { SyntaxNode } from '@lezer/common';
import {
  addNames,
  type FunctionOutline,
  functionOutline,
  type Parameter,
} from './function-outline.ts';
import { childrenOf, FUNCTION } from './nodes.ts';

/** Its parameters leave out `self`. */
export interface MethodOutline extends FunctionOutline {
  readonly isStatic: boolean;
  /** Marked or named as being for the class's own use. */
  readonly isPrivate: boolean;
}

export interface ClassOutline {
  readonly name: string;
  readonly base: string | null;
  /** Its constructor's; null where it has none of its own. */
  readonly parameters: readonly Parameter[] | null;
  /** Those that can be called by name from outside it. */
  readonly methods: readonly MethodOutline[];
  /** What an instance holds, in order. A type is empty unless it is declared. */
  readonly fields: readonly { readonly name: string; readonly type: string }[];
  readonly uses: ReadonlySet<string>;
}

export const CLASS = /^Class(Declaration|Definition|Expression)$/;
const CONSTRUCTOR = /^(constructor|__init__)$/;
const NAME = /^(VariableName|PropertyDefinition)$/;

function fieldsSetBy({ source, parameters }: FunctionOutline): ClassOutline['fields'] {
  const set = source.matchAll(
    /\b(?:self|this)\.(\w+)(?=[^=\n(]*=(?!=))|\b(?:public|private|readonly) (\w+)\??:/g,
  );
  return [...set].map((match) => {
    const name = match[1] ?? match[2];
    return { name, type: parameters.find((each) => each.name === name)?.type ?? '' };
  });
}

/** JavaScript's older way: a function that is called with `new`, and methods on its `prototype`. */
export function classFromFunction(made: FunctionOutline, methods: MethodOutline[]): ClassOutline {
  const uses = new Set([made, ...methods].flatMap((each) => [...each.uses]));
  const { name, parameters } = made;
  return { name, base: null, parameters, methods, fields: fieldsSetBy(made), uses };
}

/** Null for what is read as a field is, and for a TypeScript overload. */
function methodOf(member: SyntaxNode, source: string): MethodOutline | null {
  const node = member.getChild('FunctionDefinition') ?? member;
  const children = childrenOf(node);
  const name = children.find((child) => NAME.test(child.name));
  const hasBody = node.getChild('ParamList') && (node.getChild('Body') ?? node.getChild('Block'));
  const code = hasBody ? node : children.find((child) => FUNCTION.test(child.name));
  if (!name || !code) return null;
  const heading = source.slice(member.from, name.from);
  if (/property\b|\.(setter|deleter)\b|\b[gs]et\s+$/.test(heading)) return null;
  const outline = functionOutline(source.slice(name.from, name.to), code, source);
  const takesSelf =
    /^(FunctionDefinition|LambdaExpression)$/.test(code.name) && !heading.includes('@staticmethod');
  return {
    ...outline,
    parameters: outline.parameters.slice(takesSelf ? 1 : 0),
    isStatic: /\bstatic\b|@(static|class)method/.test(heading),
    isPrivate: /\b(private|protected)\b/.test(heading) || outline.name.startsWith('_'),
  };
}

/** A field that the class's body declares, which in a data class is a parameter too. */
function declaredField(member: SyntaxNode, source: string): Parameter[] {
  const name = childrenOf(member).find((child) => NAME.test(child.name));
  const type = member.getChild('TypeDef') ?? member.getChild('TypeAnnotation');
  const isField =
    member.name === 'PropertyDeclaration' || (member.name === 'AssignStatement' && type);
  if (!name || !isField || member.getChild('static')) return [];
  return [
    {
      name: source.slice(name.from, name.to),
      type: type ? source.slice(type.from + 1, type.to).trim() : '',
      optional: member.getChild('AssignOp') !== null,
      byName: false,
    },
  ];
}

export function classOutline(name: string, node: SyntaxNode, source: string): ClassOutline {
  const body = node.getChild('Body') ?? node.getChild('ClassBody');
  const members = body ? childrenOf(body) : [];
  const all = members.flatMap((member) => methodOf(member, source) ?? []);
  const made = all.find((method) => CONSTRUCTOR.test(method.name));
  const declared = members.flatMap((member) => declaredField(member, source));
  const start = node.parent?.name === 'DecoratedStatement' ? node.parent.from : node.from;
  const heading = source.slice(start, body?.from);
  const isData = /\bdataclass\b|\bNamedTuple\b/.test(heading);
  const fields = [...declared, ...(made ? fieldsSetBy(made) : [])];
  return {
    name,
    base: /(?:\bextends\s+|\bclass\s+\w+\s*\(\s*)(\w+)/.exec(heading)?.[1] ?? null,
    parameters: made?.parameters ?? (isData ? declared : null),
    methods: all.filter((method) => method !== made && !method.name.startsWith('__')),
    fields: fields.filter((field, at) => fields.findIndex((f) => f.name === field.name) === at),
    uses: addNames(node, source, new Set()),
  };
}
