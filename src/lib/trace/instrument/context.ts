import type { AnyNode } from 'acorn';
import type { Routine, Site, TermEntry } from '../chunk.ts';
import type { Probes } from '../recorder/recorder.ts';
import type { ParsedFile } from './parse.ts';
import { RoutineDraft, Scope } from './scope.ts';
import { childrenOf, isFunctionOrClass, type NodeOf } from './syntax.ts';
import { writtenPlaces } from './written-columns.ts';

/** What the files of one program share. */
export interface Tables {
  readonly routines: Routine[];
  readonly sites: Site[];
  readonly terms: TermEntry[];
  /** The text of each function and class, which `toString` must give in place of ours. */
  readonly sources: string[];
  readonly ownsRealm?: boolean;
  /** Nothing will be run, so what a run would refuse on reaching it is refused at once. */
  readonly isChecking?: boolean;
  /** The entry's top level, and the slots there of variables that nothing declares. */
  globals?: { readonly routine: RoutineDraft; readonly slots: Map<string, number> };
}

/** How to rewrite some kinds of node. A kind with no rule keeps its text, children rewritten. */
export type Rules = { [Type in AnyNode['type']]?: (node: NodeOf<Type>, cx: Context) => string };

/** Variables that hold a value while the expression around it runs. */
export interface Temporaries {
  inUse: number;
  most: number;
}

export interface Loop {
  readonly labels: readonly string[];
  /** Where `continue` must go, in a loop that makes its step at the end of its body. */
  readonly bodyLabel: string | null;
}

/** The state of rewriting one file. */
export class Context {
  readonly parsed: ParsedFile;
  readonly tables: Tables;
  /** Starts every generated name. No name in the file starts with it, so none can reach ours. */
  readonly prefix: string;
  scope: Scope;
  /** Null where no variable can be declared: among parameters, and in a class's fields. */
  temporaries: Temporaries | null = { inUse: 0, most: 0 };
  loops: Loop[] = [];
  /** Names for frames of functions that have none of their own. */
  readonly names = new Map<AnyNode, string>();
  /** Nodes whose text is already decided. */
  readonly replaced = new Map<AnyNode, string>();
  /** Links of an optional chain that cannot be wrapped without breaking it. */
  readonly untouchable = new Set<AnyNode>();
  /** For each term that sends events, what puts its probes around its text. */
  readonly termProbes = new Map<AnyNode, (text: string) => string>();
  /** The terms that a cell's `read` probe may stand for. It takes out those that it does. */
  readonly cellTerms = new Map<AnyNode, number>();
  readonly writtenPlace: ReturnType<typeof writtenPlaces>;
  isStrict = true;
  private readonly rules: Rules;
  private serial = 0;

  constructor(parsed: ParsedFile, tables: Tables, rules: Rules) {
    this.parsed = parsed;
    this.tables = tables;
    this.rules = rules;
    this.writtenPlace = writtenPlaces(parsed);
    const names = [...parsed.names];
    let attempt = 0;
    const prefix = () => `$${attempt || ''}$`;
    while (names.some((name) => name.startsWith(prefix()))) attempt++;
    this.prefix = prefix();
    const routine = this.openRoutine('', null);
    this.scope = new Scope(new Scope(null, routine), routine);
    tables.globals ??= { routine, slots: new Map() };
  }

  get routine(): RoutineDraft {
    return this.scope.routine;
  }

  openRoutine(name: string, outer: RoutineDraft | null): RoutineDraft {
    return new RoutineDraft(this.tables.routines.length++, name, outer, this.prefix);
  }

  closeRoutine(routine: RoutineDraft): void {
    this.tables.routines[routine.index] = routine.finish(this.parsed.file.name);
  }

  emit(node: AnyNode): string {
    return this.asTerm(node, this.rewrite(node));
  }

  private asTerm(node: AnyNode, text: string): string {
    return this.replaced.has(node) ? text : (this.termProbes.get(node)?.(text) ?? text);
  }

  private rewrite(node: AnyNode): string {
    const rule = this.rules[node.type] as ((node: AnyNode, cx: Context) => string) | undefined;
    return this.replaced.get(node) ?? (rule ? rule(node, this) : this.splice(node));
  }

  /** An expression, safe to put between commas. */
  operand(node: AnyNode): string {
    return node.type === 'SequenceExpression' ? `(${this.emit(node)})` : this.emit(node);
  }

  /** A node's own text, with each child rewritten. */
  splice(
    node: Pick<AnyNode, 'start' | 'end'>,
    rewrite = (child: AnyNode) => this.emit(child),
    children = childrenOf(node as AnyNode),
  ): string {
    let text = '';
    let at = node.start;
    for (const child of children) {
      text += this.parsed.code.slice(at, child.start) + rewrite(child);
      at = child.end;
    }
    return text + this.parsed.code.slice(at, node.end);
  }

  text(node: AnyNode): string {
    return this.parsed.code.slice(node.start, node.end);
  }

  site(line: number, isEnd = false): number {
    const { index } = this.routine;
    return this.tables.sites.push(isEnd ? [index, line, 1] : [index, line]) - 1;
  }

  probe(name: keyof Probes, ...args: (string | number)[]): string {
    return `${this.prefix}.${name}(${args.join(',')})`;
  }

  uniqueName(): string {
    return `${this.prefix}u${this.serial++}`;
  }

  /** Runs `build` inside a new scope, whose variables end with it. */
  inScope(build: (scope: Scope) => string): string {
    const scope = new Scope(this.scope, this.routine);
    const first = this.tables.sites.length;
    scope.repeats = this.loops.length > 0;
    this.scope = scope;
    const text = build(scope);
    scope.close(first, this.tables.sites.length - 1);
    this.scope = scope.outer as Scope;
    return text;
  }

  /** Builds an expression that may call `temporary`; those that it takes are free again after. */
  withTemporaries(build: () => string): string {
    const { temporaries } = this;
    if (temporaries) {
      const { inUse } = temporaries;
      const text = build();
      temporaries.inUse = inUse;
      return text;
    }
    this.temporaries = { inUse: 0, most: 0 };
    const text = build();
    const names = this.temporaryNames();
    this.temporaries = null;
    return names.length > 0 ? `(((${names.join(',')})=>${text})())` : text;
  }

  temporary(): string {
    const temporaries = this.temporaries as Temporaries;
    temporaries.most = Math.max(temporaries.most, ++temporaries.inUse);
    return `${this.prefix}${temporaries.inUse}`;
  }

  temporaryNames(): string[] {
    return Array.from({ length: this.temporaries?.most ?? 0 }, (_, i) => `${this.prefix}${i + 1}`);
  }

  /** An expression that assigning to one of our variables will not give a name to. */
  unnamed(node: AnyNode): string {
    return isFunctionOrClass(node) ? `(0,${this.emit(node)})` : this.operand(node);
  }

  /** Evaluates an expression once (`first`), with a way to get its value again later (`again`). */
  hold(node: AnyNode): { first: string; again: string } {
    if (node.type === 'Super') return { first: 'super', again: 'this' };
    const isSteady =
      node.type === 'ThisExpression' ||
      (node.type === 'Literal' && !node.regex) ||
      (node.type === 'Identifier' && this.scope.find(node.name)?.isConstant);
    if (isSteady || this.replaced.has(node)) {
      const text = this.rewrite(node);
      return { first: `(${this.asTerm(node, text)})`, again: text };
    }
    const name = this.temporary();
    return { first: `(${name}=${this.unnamed(node)})`, again: name };
  }

  /** A comment that lets `Function.prototype.toString` find a node's own text. */
  sourceMark(node: AnyNode): string {
    const { sources, ownsRealm } = this.tables;
    return ownsRealm ? `/*@${sources.push(this.text(node)) - 1}*/` : '';
  }
}
