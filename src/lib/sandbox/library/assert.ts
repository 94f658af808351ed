import type { Kit } from '../guest/libraries.ts';
import { type Callback, needFunction } from '../guest/node-errors.ts';
import { assertionMessages } from './assertion-messages.ts';
import { isDeepEqual } from './deep-equal.ts';

interface Failure {
  readonly actual?: unknown;
  readonly expected?: unknown;
  readonly operator?: string;
  readonly message?: unknown;
}

type Test = (actual: unknown, expected: unknown) => boolean;
/** What a function threw, or null if it did not. */
type Thrown = { readonly error: unknown } | null;

// biome-ignore lint/suspicious/noDoubleEquals: `assert.equal` is defined by it.
const isLooselyEqual: Test = (a, b) => a == b || Object.is(a, b);
const isErrorClass = (type: object): boolean =>
  type === Error || Object.prototype.isPrototypeOf.call(Error, type);

function thrownBy(work: unknown, { session }: Kit): Thrown {
  needFunction(work, 'fn');
  try {
    work();
    return null;
  } catch (error) {
    session.recorder.probes.caught(error);
    return { error };
  }
}

function rejectionOf(work: unknown): Promise<Thrown> {
  return Promise.resolve(typeof work === 'function' ? work() : work).then(
    () => null,
    (error: unknown) => ({ error }),
  );
}

export default function createAssert(kit: Kit) {
  const { inspect, session } = kit;
  const describe = assertionMessages(kit);

  class AssertionError extends Error {
    /** `usual` is what to say where the program gave no message. */
    constructor({ actual, expected, operator = 'fail', message }: Failure, usual?: string) {
      const own = message === undefined || message === null ? undefined : String(message);
      super(usual === undefined ? describe(actual, expected, operator, own) : (own ?? usual));
      const fields = { generatedMessage: !own, code: 'ERR_ASSERTION', actual, expected, operator };
      Object.assign(this, fields);
    }

    override toString(): string {
      return `${this.name} [ERR_ASSERTION]: ${this.message}`;
    }
  }
  for (const owner of [AssertionError, AssertionError.prototype]) {
    Object.defineProperty(owner, 'name', { value: 'AssertionError', writable: true });
  }

  function raise(failure: Failure, usual?: string): never {
    throw failure.message instanceof Error ? failure.message : new AssertionError(failure, usual);
  }

  const comparing = (operator: string, test: Test, wanted: boolean) =>
    function compare(actual: unknown, expected: unknown, message?: unknown): void {
      if (test(actual, expected) !== wanted) raise({ actual, expected, operator, message });
    };

  const matching = (operator: string, wanted: boolean, words: string) =>
    function match(actual: unknown, expected: RegExp, message?: unknown): void {
      if (typeof actual === 'string' && expected.test(actual) === wanted) return;
      const usual = `The input ${words} the regular expression ${expected}. Input:\n\n${inspect(actual)}\n`;
      raise({ actual, expected, operator, message }, usual);
    };

  /** Why an error is not the one that was expected; null if it is. */
  function mismatch(error: unknown, expected: object): string | null {
    if (expected instanceof RegExp) {
      if (expected.test(String(error))) return null;
      return `The input did not match the regular expression ${expected}. Input:\n\n${inspect(String(error))}\n`;
    }
    if (typeof expected !== 'function') return mismatchedFields(Object(error), expected);
    if (expected.prototype && error instanceof expected) return null;
    const isError = error instanceof Error;
    if (isErrorClass(expected)) {
      const received = isError ? error.constructor.name : inspect(error);
      const detail = isError && error.message ? `\n\nError message:\n\n${error.message}` : '';
      return `The error is expected to be an instance of "${expected.name}". Received "${received}"${detail}`;
    }
    const verdict = (expected as Callback)(error);
    if (verdict === true) return null;
    return `The validation function is expected to return "true". Received ${inspect(verdict)}${isError ? `\n\nCaught error:\n\n${error}` : ''}`;
  }

  function mismatchedFields(error: object, expected: object): string | null {
    const keys = [
      ...Object.keys(expected),
      ...(expected instanceof Error ? ['name', 'message'] : []),
    ];
    const fits = (key: string): boolean => {
      const [found, wanted] = [Reflect.get(error, key), Reflect.get(expected, key)];
      if (wanted instanceof RegExp && typeof found === 'string') return wanted.test(found);
      return key in error && isDeepEqual(found, wanted, true);
    };
    if (keys.every(fits)) return null;
    const Comparison = Object.defineProperty(class {}, 'name', { value: 'Comparison' });
    const fieldsOf = (owner: (key: string) => object) =>
      Object.assign(
        new Comparison(),
        ...keys.map((key) => key in owner(key) && { [key]: Reflect.get(owner(key), key) }),
      );
    return describe(
      fieldsOf(() => error),
      fieldsOf((key) => (fits(key) ? error : expected)),
      'deepStrictEqual',
    );
  }

  function wantError(thrown: Thrown, operator: string, noun: string, rest: unknown[]): void {
    const [expected, message] = typeof rest[0] === 'string' ? [undefined, rest[0]] : rest;
    if (!thrown) {
      const name = Object(expected).name ? ` (${Object(expected).name})` : '';
      raise({
        expected,
        operator,
        message: `Missing expected ${noun}${name}${message ? `: ${message}` : '.'}`,
      });
    }
    const why = expected ? mismatch(thrown.error, expected) : null;
    if (why) raise({ actual: thrown.error, expected, operator, message }, why);
  }

  function wantNone(thrown: Thrown, operator: string, noun: string, rest: unknown[]): void {
    if (!thrown) return;
    const [expected, own] = typeof rest[0] === 'string' ? [undefined, rest[0]] : rest;
    if (expected && mismatch(thrown.error, expected)) throw thrown.error;
    const message = `Got unwanted ${noun}${own ? `: ${own}` : '.'}\nActual message: "${Object(thrown.error).message}"`;
    raise({ actual: thrown.error, expected, operator, message });
  }

  const createOk = () =>
    function ok(...args: unknown[]): void {
      const [actual, message] = args;
      if (actual) return;
      const { lastAssertion } = session;
      let usual =
        lastAssertion && `The expression evaluated to a falsy value:\n\n  ${lastAssertion}\n`;
      if (args.length === 0) usual = 'No value argument passed to `assert.ok()`';
      raise({ actual, expected: true, operator: '==', message }, usual || undefined);
    };

  const isDeep =
    (isStrict: boolean): Test =>
    (a, b) =>
      isDeepEqual(a, b, isStrict);
  const methods = {
    AssertionError,
    equal: comparing('==', isLooselyEqual, true),
    notEqual: comparing('!=', isLooselyEqual, false),
    strictEqual: comparing('strictEqual', Object.is, true),
    notStrictEqual: comparing('notStrictEqual', Object.is, false),
    deepEqual: comparing('deepEqual', isDeep(false), true),
    notDeepEqual: comparing('notDeepEqual', isDeep(false), false),
    deepStrictEqual: comparing('deepStrictEqual', isDeep(true), true),
    notDeepStrictEqual: comparing('notDeepStrictEqual', isDeep(true), false),
    match: matching('match', true, 'did not match'),
    doesNotMatch: matching('doesNotMatch', false, 'was expected to not match'),
    fail: (message?: unknown) => raise({ message }, 'Failed'),
    throws: (work: unknown, ...rest: unknown[]) =>
      wantError(thrownBy(work, kit), 'throws', 'exception', rest),
    doesNotThrow: (work: unknown, ...rest: unknown[]) =>
      wantNone(thrownBy(work, kit), 'doesNotThrow', 'exception', rest),
    rejects: (work: unknown, ...rest: unknown[]) =>
      rejectionOf(work).then((thrown) => wantError(thrown, 'rejects', 'rejection', rest)),
    doesNotReject: (work: unknown, ...rest: unknown[]) =>
      rejectionOf(work).then((thrown) => wantNone(thrown, 'doesNotReject', 'rejection', rest)),
    ifError(actual: unknown): void {
      if (actual === null || actual === undefined) return;
      const message = `ifError got unwanted exception: ${Object(actual).message ?? inspect(actual)}`;
      raise({ actual, expected: null, operator: 'ifError', message });
    },
  };

  const [assert, strict] = [createOk(), createOk()];
  Object.assign(strict, methods, {
    ok: assert,
    strict,
    equal: methods.strictEqual,
    notEqual: methods.notStrictEqual,
    deepEqual: methods.deepStrictEqual,
    notDeepEqual: methods.notDeepStrictEqual,
  });
  for (const each of [assert, strict]) Object.defineProperty(each, 'name', { value: 'assert' });
  return Object.assign(assert, methods, { ok: assert, strict });
}
