// A program that catches an error may print its message, which QuickJS words differently from Node.
import type { AnyNode } from 'acorn';
import type { Instrumented } from '../../trace/instrument/instrument.ts';
import {
  childrenOf,
  isFunctionOrClass,
  keyName,
  type NodeOf,
  nodesOfLine,
} from '../../trace/instrument/syntax.ts';

/** The statement that threw. Node quotes parts of it. */
interface Statement {
  readonly nodes: readonly AnyNode[];
  text(node: AnyNode): string;
  /** Whether the file declares a function, a class or a method of this name. */
  declares(name: string): boolean;
}

/** Gives undefined where the statement leaves the words in doubt. */
type Wording = string | ((statement: Statement, found: string) => string | undefined);

const only = <T>(all: readonly T[]): T | undefined => (all.length === 1 ? all[0] : undefined);
const BUILT_INS = [
  globalThis,
  console,
  Math,
  Object,
  Array,
  JSON,
  Number,
  Promise,
  [],
  '',
  0,
  new Map(),
];

function ofType<Type extends AnyNode['type']>({ nodes }: Statement, ...types: Type[]) {
  return nodes.filter((node): node is NodeOf<Type> => types.includes(node.type as Type));
}

function nameOf(node: AnyNode): string {
  const isMember = node.type === 'MemberExpression';
  return (isMember ? keyName(node.property, node.computed) : keyName(node, false)) ?? '';
}

/** The field that the statement writes or deletes, given to `words`. */
const withField = (words: (field: string) => string) => (statement: Statement) => {
  const places = ofType(statement, 'AssignmentExpression', 'UpdateExpression', 'UnaryExpression')
    .map((node) => ('left' in node ? node.left : node.argument))
    .filter((node) => node.type === 'MemberExpression');
  const place = only(places);
  return place && nameOf(place) ? words(nameOf(place)) : undefined;
};

function notCallable(statement: Statement): string | undefined {
  const calls = ofType(statement, 'CallExpression', 'NewExpression');
  const others = calls.filter(({ callee }) => !statement.text(callee).startsWith('console.'));
  const isKnown = (name: string) =>
    statement.declares(name) || BUILT_INS.some((owner) => name in Object(owner));
  const call = only(others) ?? only(others.filter(({ callee }) => !isKnown(nameOf(callee))));
  if (!call) return undefined;
  const callee = statement.text(call.callee).replace(/\(.*\)(?=\.)/, '(...)');
  return `${callee} is not a ${call.type === 'NewExpression' ? 'constructor' : 'function'}`;
}

function notIterable(statement: Statement): string | undefined {
  const source = only([
    ...ofType(statement, 'ForOfStatement').map(({ right }) => right),
    ...ofType(statement, 'SpreadElement').map(({ argument }) => argument),
    ...ofType(statement, 'VariableDeclarator').flatMap(({ id, init }) =>
      id.type === 'ArrayPattern' && init ? [init] : [],
    ),
  ]);
  return source && `${statement.text(source)} is not iterable`;
}

function readOnly(statement: Statement, name: string): string | undefined {
  const isField = ofType(statement, 'MemberExpression').some((node) => nameOf(node) === name);
  const isVariable = ofType(statement, 'Identifier').some((node) => node.name === name);
  if (isVariable && !isField) return 'Assignment to constant variable.';
  const isCell = /^\d+$/.test(name);
  return `Cannot assign to read only property '${name}' of object '${isCell ? '[object Array]' : '#<Object>'}'`;
}

function calledClass(statement: Statement): string | undefined {
  const names = ofType(statement, 'CallExpression').map(({ callee }) => nameOf(callee));
  const name = only(names.filter((each) => /^[A-Z]/.test(each)));
  return name && `Class constructor ${name} cannot be invoked without 'new'`;
}

function badDigits(statement: Statement): string {
  return ofType(statement, 'Identifier').some(({ name }) => name === 'toPrecision')
    ? 'toPrecision() argument must be between 1 and 100'
    : 'toFixed() digits argument must be between 0 and 100';
}

function missingCell(statement: Statement, nothing: string): string | undefined {
  const cell = only(ofType(statement, 'MemberExpression').filter(({ computed }) => computed));
  return cell && nameOf(cell)
    ? `Cannot read properties of ${nothing} (reading '${nameOf(cell)}')`
    : undefined;
}

const WORDINGS: readonly (readonly [engines: RegExp, nodes: Wording])[] = [
  [/^(?:value is not iterable|cannot read property 'Symbol.iterator' of \w+)$/, notIterable],
  [/^cannot read property '(.*)' of (\w+)$/, "Cannot read properties of $2 (reading '$1')"],
  [/^cannot read property of (\w+)$/, missingCell],
  [/^cannot set property '(.*)' of (\w+)$/, "Cannot set properties of $2 (setting '$1')"],
  [/^'(.+)' is not defined$/, '$1 is not defined'],
  [
    /^this is not initialized$/,
    "Must call super constructor in derived class before accessing 'this' or returning from derived constructor",
  ],
  [/^(\S+) is not initialized$/, "Cannot access '$1' before initialization"],
  [/^'(.+)' is read-only$/, readOnly],
  [/^(?:\S* ?is )?not a (?:function|constructor)$/, notCallable],
  [
    /^object is not extensible$/,
    withField((key) => `Cannot add property ${key}, object is not extensible`),
  ],
  [
    /^could not delete property$/,
    withField((key) => `Cannot delete property '${key}' of #<Object>`),
  ],
  [
    /^no setter for property$/,
    withField((key) => `Cannot set property ${key} of #<Object> which has only a getter`),
  ],
  [/^class constructors must be invoked with 'new'$/, calledClass],
  [/^cannot convert to object$/, 'Cannot convert undefined or null to object'],
  [/^invalid array length$/, 'Invalid array length'],
  [/^invalid number of digits$/, badDigits],
  [/^radix must be between 2 and 36$/, 'toString() radix argument must be between 2 and 36'],
  [
    /^cannot convert bigint to number$/,
    'Cannot mix BigInt and other types, use explicit conversions',
  ],
  [/^bigint argument with unary \+$/, 'Cannot convert a BigInt value to a number'],
  [/^BigInt division by zero$/, 'Division by zero'],
  [/^cannot convert symbol to (\w+)$/, 'Cannot convert a Symbol value to a $1'],
  [/^empty array$/, 'Reduce of empty array with no initial value'],
  [/^invalid 'instanceof' right operand$/, "Right-hand side of 'instanceof' is not an object"],
  [/^Date value is NaN$/, 'Invalid time value'],
  [/^(?:expecting hex digit|malformed UTF-8)$/, 'URI malformed'],
  [/^invalid value used as WeakMap key$/, 'Invalid value used as weak map key'],
  [/^invalid value used as WeakSet key$/, 'Invalid value used in weak set'],
  [/^circular reference$/, 'Converting circular structure to JSON'],
  [/^toPrimitive$/, 'Cannot convert object to primitive value'],
];

function declaresFunction(node: AnyNode, name: string): boolean {
  const isMethod = node.type === 'MethodDefinition' && keyName(node.key, node.computed) === name;
  const isNamed = /^(Function|Class)Declaration$/.test(node.type) && Object(node).id?.name === name;
  const isHeld =
    node.type === 'VariableDeclarator' &&
    nameOf(node.id) === name &&
    isFunctionOrClass(node.init ?? node);
  return (
    isMethod || isNamed || isHeld || childrenOf(node).some((child) => declaresFunction(child, name))
  );
}

/** Node's words for an error of the engine's, thrown at a site, or at -1 if that is not known. */
export function inNodesWords(message: string, site: number, program: Instrumented): string {
  const [pattern, wording] = WORDINGS.find(([engines]) => engines.test(message)) ?? [];
  // A message that the program wrote is its own.
  if (!pattern || !wording || program.files.some(({ code }) => code.includes(message)))
    return message;
  if (typeof wording === 'string') return message.replace(pattern, wording);
  const [routine, line] = program.sites[site] ?? [];
  const parsed = program.files.find(({ file }) => file.name === program.routines[routine]?.file);
  if (!parsed) return message;
  const statement: Statement = {
    nodes: nodesOfLine(parsed.program, line),
    text: ({ start, end }) => parsed.code.slice(start, end),
    declares: (name) => declaresFunction(parsed.program, name),
  };
  return wording(statement, pattern.exec(message)?.[1] ?? '') ?? message;
}
