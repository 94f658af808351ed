import fc from 'fast-check';

const pick = fc.constantFrom;
const fill = (strings, ...parts) =>
  fc.tuple(...parts).map((values) => String.raw({ raw: strings }, ...values));

const small = fc.integer({ min: -1, max: 4 }).map(String);
const array = pick('a', 'b', 'a', 'b', '(o.list ??= [])', 'grid[x & 1]');
const number = pick('x', 'y', 'p');
const key = pick("'k'", "'j'", '2', '0', 'x % 3');

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(
      small,
      number,
      pick("'text'", '0.5', '-0', 'NaN', '2n', 'null', 'undefined', '2 ** 40'),
    ),
    pick('a', 'b', 'o', 'm', 's', 'x++', '--y'),
    fill`${array}[${small}]`,
    fill`o?.[${key}]?.[0]`,
    fill`${array}.${pick('pop', 'shift')}()`,
    fill`[${tie('value')}, ${tie('value')}]`,
    fill`({ k: ${tie('value')}, 1: ${tie('value')} })`,
    fill`(n > 0 ? ${pick('f', 'g')}(n - 1, ${small}, ${tie('value')}) : 0)`,
  ),
}));

const simple = fc.oneof(
  fill`${number} ${pick('=', '+=', '*=', '||=')} ${small};`,
  fill`q = ${value};`,
  fill`${array}[${fc.oneof(small, pick("'1'"))}] = ${value};`,
  fill`${array}.${pick('push', 'unshift')}(${value}${pick('', ', 7')});`,
  fill`${array}.${pick('pop()', 'shift()', 'reverse()', 'fill(x, 1, 3)', 'copyWithin(0, 1)')};`,
  fill`${array}.splice(${small}, ${small}, ${value});`,
  fill`${array}.length = ${small};`,
  fill`[a[0], b[1], q] = [b[1], ${value}, a[0]];`,
  fill`({ k: o.j = ${value}, ...q } = o);`,
  fill`${pick('a', 'b')} = ${pick('a', 'b', '[...a]', 'b.slice(1)', 'grid[0]')};`,
  fill`o[${key}] = ${value};`,
  fill`delete ${pick('o', 'a')}[${key}];`,
  fill`Object.assign(${pick('o', 'b')}, { 1: ${value} });`,
  fill`m.set(${value}, ${value});`,
  fill`s.add(${value});`,
  fill`${pick('m', 's')}.${pick('delete(x)', 'delete(a)', 'delete(0)', 'clear()')};`,
  fill`Array.prototype.push.call(${array}, ${value});`,
  fill`console.log(x, typeof (${value}));`,
  fill`${value};`,
);

/** A statement is a line of text, or a list of `{ head, declares, body }` blocks and a tail. */
const { statements } = fc.letrec((tie) => {
  const block = (head, declares = []) =>
    fc.record({ head, declares: fc.constant(declares), body: tie('statements') });
  const compound = (tail, ...blocks) =>
    fc.record({ blocks: fc.tuple(...blocks), tail: pick(...tail) });
  const exit = pick('if (x > 2) break;', 'if (y & 1) continue;');
  const loop = (head, declares) =>
    fc.tuple(block(head, declares), exit, simple).map(([each, ...more]) => ({
      blocks: [{ ...each, body: [...each.body, ...more] }],
      tail: '}',
    }));
  return {
    statements: fc.array(tie('statement'), { minLength: 1, maxLength: 5 }),
    statement: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: simple, weight: 7 },
      compound(['}'], block(fill`if (${value}) {`), block(pick('} else {'))),
      loop(pick('for (let i = 0; i < 2; i++) {'), ['i']),
      loop(fill`for (const [i, v] of [[0, ${value}], [1, a]]) {`, ['i', 'v']),
      compound(
        ['}'],
        block(pick('try {')),
        block(pick('if (x & 1) throw y; } catch {')),
        block(pick('} finally {')),
      ),
    ),
  };
});

const GLOBALS = ['a', 'b', 'grid', 'o', 'm', 's', 'x', 'y'];
const SET_UP =
  'let a = [1, 2, 3], b = [], grid = [[0], [1]], o = { k: 0 }, m = new Map(), s = new Set(), x = 0, y = 1;';

/**
 * Two texts of one program, a statement a line. In `watched`, each simple statement first calls
 * `look(line, globals, locals)`, and each function is wrapped in `enter()` and `leave()`.
 */
function write([first, second]) {
  const plain = [];
  const watched = [];
  const simpleLines = new Set();

  function add(text, locals = null, before = '', after = '') {
    plain.push(text);
    watched.push(before + text + after);
    if (!locals) return;
    simpleLines.add(plain.length);
    watched[watched.length - 1] =
      `look(${plain.length}, { ${GLOBALS} }, () => ({ ${locals} })); ${text}`;
  }

  function addAll(list, locals) {
    for (const statement of list) {
      if (typeof statement === 'string') {
        add(statement, locals);
        continue;
      }
      // Makes sure that the frame is up to date if the head of the block makes a call.
      add('0;', locals);
      for (const { head, declares, body } of statement.blocks) {
        add(head);
        addAll(body, [...new Set([...locals, ...declares])]);
      }
      add(statement.tail);
      add('0;', locals);
    }
  }

  add(SET_UP);
  for (const [name, body] of [
    ['f', first],
    ['g', second],
  ]) {
    add(`function ${name}(n, p, q) {`, null, '', ' enter(); try {');
    addAll(body, ['n', 'p', 'q']);
    add('return [p, q];', ['n', 'p', 'q']);
    add('}', null, '} finally { leave(); } ');
  }
  add('function main() { return [f(1, 0, a), g(1, 2, o)]; }');
  return { plain: plain.join('\n'), watched: watched.join('\n'), simpleLines, globals: GLOBALS };
}

export const programs = fc.tuple(statements, statements).map(write);
