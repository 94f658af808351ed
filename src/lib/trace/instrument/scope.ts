import { LAST_SITE, type Routine } from '../chunk.ts';

/** A routine whose variables are still being found. */
export class RoutineDraft {
  readonly index: number;
  readonly name: string;
  readonly outer: RoutineDraft | null;
  /** The generated variable that holds the number of the running scope. */
  readonly scopeVariable: string;
  readonly variables: string[] = [];
  readonly lives: ([number, number] | null)[] = [];
  readonly captures = new Set<Binding>();
  /** Generated variables that must be declared at the top of its body. */
  readonly locals: string[] = [];
  parameters = 0;
  isGenerator = false;
  isAsync = false;
  /** False until its body starts: parameters' defaults run before there is a scope to write to. */
  hasScope = false;
  /** Whether it, or a function inside it, uses a variable of a function outside it. */
  reachesOut = false;

  constructor(index: number, name: string, outer: RoutineDraft | null, prefix: string) {
    this.index = index;
    this.name = name;
    this.outer = outer;
    this.scopeVariable = `${prefix}s${index}`;
  }

  addSlot(name: string): number {
    this.lives.push(null);
    return this.variables.push(name) - 1;
  }

  finish(file: string): Routine {
    const { name, variables, parameters, lives } = this;
    const captures = [...this.captures].map(({ routine, slot }) => [routine.index, slot] as const);
    return {
      name,
      file,
      variables,
      parameters,
      ...(lives.some(Boolean) && { lives }),
      ...(captures.length > 0 && { captures }),
    };
  }
}

export interface Binding {
  readonly scope: Scope;
  readonly routine: RoutineDraft;
  /** -1 for a name that is not drawn. */
  readonly slot: number;
  /** It can never be assigned, so it may be read twice in place of being held. */
  isConstant?: boolean;
  /** It is one of the program's own functions, so calling it is not calling a built-in. */
  isFunction?: boolean;
  /** It is the routine's copy of a function that sloppy code declares in a block. */
  isFromBlock?: boolean;
  /** For an import, the expression that reads it. */
  imported?: string;
}

export class Scope {
  readonly outer: Scope | null;
  readonly routine: RoutineDraft;
  readonly bindings = new Map<string, Binding>();
  /** Whether each round of a loop makes it afresh. */
  repeats = false;
  /** Set where a closure assigns to one of a repeating scope's variables. */
  round: { readonly own: string; readonly latest: string } | null = null;
  /** What `this` means inside, if this scope decides it. */
  owns: 'function' | 'class' | null = null;
  /** For the body of a `with`: an object that reads names as they are outside it, and which. */
  outside: { readonly reader: string; readonly names: Set<string> } | null = null;

  constructor(outer: Scope | null, routine: RoutineDraft) {
    this.outer = outer;
    this.routine = routine;
  }

  /** Outside a file's top level there is only the scope of CommonJS's names. */
  get isTopLevel(): boolean {
    return !this.outer?.outer;
  }

  get isInsideWith(): boolean {
    return this.outside !== null || (this.outer?.isInsideWith ?? false);
  }

  /** A name that is in scope for its whole routine, unless `narrow` is called. */
  declare(name: string): Binding {
    const known = this.bindings.get(name);
    if (known) return known;
    return this.add(name, this.routine.addSlot(name));
  }

  /** A name that hides those outside, but is not drawn. */
  hide(name: string): Binding {
    return this.add(name, -1);
  }

  find(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.outer?.find(name);
  }

  /** The scope that decides what `this` is; null at the top level. */
  findThis(): Scope | null {
    return this.owns ? this : (this.outer?.findThis() ?? null);
  }

  /** Shows a variable only from a site on. */
  narrow(name: string, first: number): void {
    const slot = this.bindings.get(name)?.slot ?? -1;
    if (slot >= 0) this.routine.lives[slot] = [first, LAST_SITE];
  }

  close(first: number, last: number): void {
    const { lives } = this.routine;
    for (const { slot } of this.bindings.values()) {
      if (slot >= 0) lives[slot] = [lives[slot]?.[0] ?? first, last];
    }
  }

  private add(name: string, slot: number): Binding {
    const binding = { scope: this, routine: this.routine, slot };
    this.bindings.set(name, binding);
    return binding;
  }
}
