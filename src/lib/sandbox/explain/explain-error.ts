import type { AnyNode } from 'acorn';
import { problemAt } from '../../trace/conclude.ts';
import { formatValue } from '../../trace/format-value.ts';
import { messages as leftOut } from '../../trace/instrument/messages.ts';
import { type NodeOf, nodesOfLine } from '../../trace/instrument/syntax.ts';
import type { Problem } from '../../trace/run.ts';
import type { Recording, Snapshot } from '../../trace/timeline.ts';
import { isRef, type Value } from '../../trace/values.ts';
import { BROWSER_NAMES } from '../left-out.ts';
import type { SandboxEnding } from '../protocol.ts';
import { messages } from './messages.ts';
import { peek, peekKey, UNKNOWN, visibleVariables } from './peek.ts';
import { suggest } from './suggest.ts';

/** The step that threw, and the expressions of its statement in the order that they run. */
interface Scene {
  readonly snapshot: Snapshot;
  readonly nodes: readonly AnyNode[];
  /** Whether one of the program's own functions has just come back with nothing. */
  readonly justReturnedNothing: boolean;
  text(node: AnyNode): string;
  show(value: Value): string;
}

const COMMON_NAMES = [
  'console',
  'Math',
  'Array',
  'Object',
  'Map',
  'Set',
  'String',
  'Number',
  'JSON',
];
const BUILT_IN_METHODS: Record<string, object> = {
  Array: Array.prototype,
  Map: Map.prototype,
  Set: Set.prototype,
};

/** Puts an error that nothing caught into a beginner's words. */
export function explainError(
  recording: Recording,
  { message, step, syntax, isRejection, exitCode }: Extract<SandboxEnding, { status: 'error' }>,
): Problem {
  if (step < 0 || step >= recording.length) return problemAt(recording, -1, message);
  if (exitCode) return problemAt(recording, step, message, messages.exited(exitCode));
  const snapshot = recording.at(step);
  const file = syntax.find(({ name }) => name === snapshot.position.file);
  const before = recording.at(Math.max(step - 1, 0));
  const explanation = explain(message, {
    snapshot,
    nodes: file ? nodesOfLine(file.program, snapshot.position.line) : [],
    justReturnedNothing: before.kind === 'return' && before.result === undefined,
    text: ({ start, end }) => file?.code.slice(start, end).replace(/\s+/g, ' ').slice(0, 60) ?? '',
    show: (value) => formatValue(snapshot, value, 'javascript'),
  });
  const inGeneral = isRejection ? messages.unhandled : messages.uncaught;
  return problemAt(recording, step, message, explanation ?? inGeneral(message.slice(0, 300)));
}

function explain(message: string, scene: Scene): string | null {
  const match = (pattern: RegExp) => pattern.exec(message)?.[1];
  const nothing = match(/^TypeError: cannot (?:read|set) property.* of (undefined|null)$/);
  if (nothing) return explainNothing(scene, nothing, match(/property '(.*)' of/));
  if (/^TypeError: .*not a function$/.test(message)) return explainCall(scene);
  const unknown = match(/^ReferenceError: '?(.+?)'? is not defined$/);
  if (unknown) return explainName(scene, unknown);
  const early = match(/^ReferenceError: '?(\S+?)'? is not initialized$/);
  if (early) return messages.tooEarly(early);
  const constant = match(/^TypeError: '(.+)' is read-only$/);
  if (constant) return messages.constant(constant);
  if (/^TypeError: .*not iterable$/.test(message)) return messages.notIterable;
  if (message === 'RangeError: invalid array length') return messages.badLength;
  if (message.startsWith('AssertionError')) return messages.assertionFailed;
  const module = match(/^Error: Cannot find module '(.*)'$/);
  if (module) return explainModule(scene, module);
  const path = match(/^Error: ENOENT: no such file or directory, open '(.*)'$/);
  return path ? leftOut.noSuchFile(path) : null;
}

function explainModule({ nodes, text }: Scene, name: string): string {
  const isWritten = nodes.some((node) => node.type === 'Literal' && node.value === name);
  const isWorkedOut = nodes.some((node) => {
    if (node.type === 'ImportExpression') return node.source.type !== 'Literal';
    const isRequire = node.type === 'CallExpression' && /^require\b/.test(text(node.callee));
    return isRequire && node.arguments[0]?.type !== 'Literal';
  });
  return /^[./]/.test(name) && isWorkedOut && !isWritten
    ? leftOut.workedOutName(name)
    : leftOut.noFileHelp(name, []);
}

function explainNothing(scene: Scene, nothing: string, key: string | undefined): string {
  const { snapshot, nodes, text } = scene;
  if (key === 'Symbol.iterator') return messages.notIterable;
  const members = nodes.filter((node): node is NodeOf<'MemberExpression'> => {
    if (node.type !== 'MemberExpression' || node.optional) return false;
    const wanted = peekKey(node, snapshot);
    return key === undefined || wanted === UNKNOWN || String(wanted) === key;
  });
  const wantedOf = ({ computed, property }: NodeOf<'MemberExpression'>) =>
    computed ? `[${key ?? text(property)}]` : text(property);

  const culprit = members.find(
    ({ object }) => peek(object, snapshot) === (nothing === 'null' ? null : undefined),
  );
  if (culprit) {
    const { object } = culprit;
    return (
      explainMissingCell(scene, object) ??
      messages.hasNothing(text(object), nothing, wantedOf(culprit))
    );
  }
  const unknowns = members.filter(({ object }) => peek(object, snapshot) === UNKNOWN);
  if (unknowns.length !== 1) return messages.nothingThere(nothing);
  const [member] = unknowns;
  const words = [text(member.object), nothing, wantedOf(member)] as const;
  if (member.object.type !== 'CallExpression') return messages.hasNothing(...words);
  return messages.gaveNothing(...words) + (scene.justReturnedNothing ? messages.missingReturn : '');
}

function explainMissingCell({ snapshot, text, show }: Scene, node: AnyNode): string | null {
  if (node.type !== 'MemberExpression' || !node.computed) return null;
  const [owner, index] = [peek(node.object, snapshot), peekKey(node, snapshot)];
  if (typeof owner === 'symbol' || typeof index === 'symbol' || !isRef(owner)) return null;
  const array = snapshot.object(owner);
  const exists = Number.isInteger(index) && Number(index) >= 0 && Number(index) < array.size;
  if (array.shape !== 'array' || exists) return null;
  const first = array.get(0);
  const holdsRows = isRef(first) && snapshot.object(first).shape === 'array';
  return messages.noSuchCell(text(node.object), show(index), array.size, holdsRows);
}

function explainCall({ snapshot, nodes, text, show }: Scene): string {
  for (const node of nodes) {
    if (node.type !== 'CallExpression' || node.optional) continue;
    const { callee } = node;
    const value = peek(callee, snapshot);
    const isCallable =
      value !== UNKNOWN && isRef(value) && /function|opaque/.test(snapshot.object(value).shape);
    if (value !== UNKNOWN && value !== undefined && !isCallable) {
      return messages.notAFunction(text(callee), show(value));
    }
    if (callee.type !== 'MemberExpression' || callee.computed) {
      if (value === undefined) return messages.notAFunction(text(callee), 'undefined');
      continue;
    }
    const method = text(callee.property);
    const methods = methodsOf(callee.object, snapshot);
    if (value === undefined || (methods && !(method in methods))) {
      const meant = methods && suggest(method, Object.getOwnPropertyNames(methods));
      const hint = meant && meant in methods ? messages.didYouMean(meant) : '';
      return messages.noMethod(text(callee.object), method) + hint;
    }
  }
  return messages.somethingNotAFunction;
}

/** The methods that a built-in value has. They are the same here as in the sandbox. */
function methodsOf(node: AnyNode, snapshot: Snapshot): object | undefined {
  const value = peek(node, snapshot);
  if (value === UNKNOWN) {
    return node.type === 'Identifier'
      ? new Map<string, object>([
          ['Math', Math],
          ['console', console],
        ]).get(node.name)
      : undefined;
  }
  if (!isRef(value))
    return value === undefined || value === null ? undefined : Object.getPrototypeOf(value);
  return BUILT_IN_METHODS[snapshot.object(value).typeName];
}

function explainName({ snapshot, nodes }: Scene, name: string): string {
  if (/^(require|module|exports|__filename|__dirname)$/.test(name)) return messages.inModule(name);
  if (BROWSER_NAMES.test(name)) return leftOut.whyLeftOut(name);
  const known = visibleVariables(snapshot).map((variable) => variable.name);
  const meant = suggest(name, [...known, ...COMMON_NAMES]);
  if (meant) return messages.notDefined(name) + messages.didYouMean(meant);
  const isAssigned = nodes.some(
    (node) =>
      'left' in node &&
      !/Binary|Logical/.test(node.type) &&
      'name' in node.left &&
      node.left.name === name,
  );
  return messages.notDefined(name) + (isAssigned ? messages.declareIt : '');
}
