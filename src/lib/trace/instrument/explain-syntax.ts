import { type Token, tokenizer, tokTypes } from 'acorn';
import { messages } from './messages.ts';

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '${': '}' };
const CURLY_QUOTES: Record<string, string> = { '‘': "'", '’': "'", '“': '"', '”': '"', '„': '"' };
const LOOKALIKES: Record<string, string> = {
  '–': '-',
  '—': '--',
  '−': '-',
  '×': '*',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
  '≠': '!==',
};
const OTHER_LANGUAGES: Record<string, string> = {
  def: '`function`',
  elif: '`else if`',
  and: '`&&`',
  or: '`||`',
  not: '`!`',
  int: '`let`',
  float: '`let`',
};

/** Says in a beginner's words what a parser's `message` about `text[offset]` means. */
export function explainSyntax(text: string, offset: number, message: string): string {
  const character = String.fromCodePoint(text.codePointAt(offset) ?? 32);
  const restOfLine = /^.*/.exec(text.slice(offset))?.[0] ?? '';
  const unclosedString = message.startsWith('Unterminated string');
  const curly = [...(unclosedString ? restOfLine : character)].find((c) => c in CURLY_QUOTES);
  if (curly) return messages.curlyQuote(curly, CURLY_QUOTES[curly]);
  if (unclosedString) return messages.unclosedString;
  if (message.startsWith('Unterminated template')) return messages.unclosedTemplate;
  if (message.startsWith('Unterminated comment')) return messages.unclosedComment;
  if (message.startsWith('Not enough stack')) return messages.tooDeep;
  if (message.startsWith("'return' outside")) return messages.strayReturn;
  if (message.startsWith('Assigning to rvalue')) return messages.notAssignable;
  const named = /'(.+?)'/.exec(message)?.[1] ?? '';
  if (message.includes('has already been declared')) return messages.declaredTwice(named);
  if (/^(The keyword|Unexpected keyword)/.test(message)) return messages.reserved(named);
  if (/^@[\p{L}_$]/u.test(restOfLine)) return messages.whyLeftOut('decorators');
  if (!/^(Unexpected|Missing semicolon)/.test(message)) return `${message}.`;
  if (/^#?\s/.test(text.slice(offset - 1)) && text[offset - 1] === '#') return messages.hashComment;
  if (/[^\s!-~\p{L}]/u.test(character)) return explainCharacter(character);

  const word = /^[\w$]+/.exec(restOfLine)?.[0];
  const wordBefore = /([\w$]+)\s*(\(.*\))?\s*$/.exec(text.slice(Math.max(0, offset - 200), offset));
  const foreign = [word, wordBefore?.[1]].find((w) => w && Object.hasOwn(OTHER_LANGUAGES, w));
  if (foreign) return messages.otherLanguage(foreign, OTHER_LANGUAGES[foreign]);
  const unbalanced = explainBrackets(text, offset);
  if (unbalanced) return unbalanced;
  return offset >= text.length ? messages.endsEarly : messages.unexpected(word ?? character);
}

function explainCharacter(character: string): string {
  const wanted = LOOKALIKES[character] ?? character.normalize('NFKC');
  if (/^[!-~]+$/.test(wanted)) return messages.lookalike(character, wanted);
  const code = character.codePointAt(0) ?? 0;
  return messages.strayCharacter(code.toString(16).toUpperCase().padStart(4, '0'));
}

/** Blames a bracket only if the file really has too many of its kind, or too few. */
function explainBrackets(text: string, offset: number): string | null {
  const open: Token[] = [];
  const surplus: Record<string, number> = { ')': 0, ']': 0, '}': 0 };
  try {
    for (const token of tokenizer(text, { ecmaVersion: 2022, locations: true })) {
      const { label } = token.type;
      if (token.type === tokTypes.name) continue;
      if (Object.hasOwn(CLOSERS, label)) {
        surplus[CLOSERS[label]]++;
        if (token.start < offset) open.push(token);
      } else if (Object.hasOwn(surplus, label)) {
        surplus[label]--;
        if (token.start < offset) open.pop();
      }
    }
  } catch {
    return null;
  }
  const last = open.at(-1);
  const closer = last ? CLOSERS[last.type.label] : '';
  if (last?.loc && surplus[closer] > 0) {
    return messages.unclosed(last.type.label, last.loc.start.line, closer);
  }
  return surplus[text[offset]] < 0 ? messages.unopened(text[offset]) : null;
}
