// Where the type stripper's output needs more work to mean what TypeScript's own would.
import type { AnyNode } from 'acorn';
import type { Context } from './context.ts';
import { LINE_BREAK } from './parse.ts';
import { boundNames, lastLineOf, lineOf, type NodeOf } from './syntax.ts';

/** Only a number maps back to its name, which the stripper cannot tell of a computed member. */
function enumMember(line: AnyNode, name: string, cx: Context): string {
  const outer = line.type === 'ExpressionStatement' ? line.expression : line;
  if (outer.type === 'AssignmentExpression' && outer.left.type === 'MemberExpression') {
    const member = outer.left.property;
    if (member.type === 'AssignmentExpression') {
      const mapBack = `${name}[${cx.text(member.left)}]=${cx.text(outer.right)}`;
      return `if(typeof(${cx.emit(member)})!=='string')${mapBack};`;
    }
  }
  return `${cx.splice(line)};`;
}

/** The type stripper writes an enum as a function called at once, which is not the program's. */
export function emitEnum(
  { expression: call }: NodeOf<'ExpressionStatement'>,
  cx: Context,
): string | null {
  if (!cx.parsed.isTypeScript || call.type !== 'CallExpression') return null;
  const { callee } = call;
  if (callee.type !== 'FunctionExpression' || callee.params.length !== 1) return null;
  const name = cx.text(callee.params[0]);
  if (!call.arguments[0] || cx.text(call.arguments[0]) !== `${name} || (${name} = {})`) return null;
  const object = cx.emit(call.arguments[0]);
  const members = cx.inScope((scope) => {
    scope.hide(name);
    const { body } = callee.body;
    const constants = body.flatMap((line) => ('declarations' in line ? line.declarations : []));
    for (const { id } of constants) scope.hide(cx.text(id));
    return body.map((line) => enumMember(line, name, cx)).join('');
  });
  return `((${name})=>{${members}})(${object});`;
}

/** Parameter properties come before a class's other fields, but the stripper only assigns them. */
export function parameterFields({ body }: NodeOf<'ClassBody'>, cx: Context): string[] {
  const hasFields = body.some((member) => member.type === 'PropertyDefinition' && !member.static);
  const maker = body.find((member) => 'kind' in member && member.kind === 'constructor');
  if (!cx.parsed.isTypeScript || !hasFields || maker?.type !== 'MethodDefinition') return [];
  const lines = cx.parsed.file.text.split(LINE_BREAK).slice(lineOf(maker) - 1, lastLineOf(maker));
  const wasAdded = (text: string) =>
    cx.text(maker).includes(text) && !lines.some((line) => line.includes(text));
  return maker.value.params
    .flatMap(boundNames)
    .filter((name) => wasAdded(`;this.${name} = ${name}`))
    .map((name) => `${name};`);
}
