import { cppLanguage } from '@codemirror/lang-cpp';
import { continuedIndent, indentNodeProp } from '@codemirror/language';
import type { Input } from '@lezer/common';
import { styleTags, tags } from '@lezer/highlight';

/** Keywords of C++ that are ordinary names in C. */
const NAMES =
  /\b(?:catch|class|concept|delete|explicit|export|final|friend|import|module|mutable|namespace|new|operator|override|private|protected|public|requires|template|this|throw|try|typename|using|virtual)\b/g;

/** The same text with each of those spelt otherwise, in as many letters. */
function withPlainNames(input: Input): Input {
  const respelt = (text: string): string => text.replace(NAMES, (name) => `_${name.slice(1)}`);
  return {
    length: input.length,
    lineChunks: input.lineChunks,
    chunk: (from) => respelt(input.chunk(from)),
    read: (from, to) => respelt(input.read(from, to)),
  };
}

const adjusted = cppLanguage.configure({
  props: [
    indentNodeProp.add({ DoStatement: continuedIndent({ except: /^\s*(\{|while\b)/ }) }),
    styleTags({
      'PreprocDirectiveName #include #ifdef #ifndef #if #define #else #endif #elif': tags.keyword,
      // The arrow has no node of its own, and is all that lies between this one's children.
      FieldExpression: tags.derefOperator,
    }),
  ],
});

/** C++'s grammar reads C, once it is kept from seeing its own keywords. */
export const cLanguage = adjusted.configure(
  {
    wrap: (_parse, input, fragments, ranges) =>
      adjusted.parser.startParse(withPlainNames(input), fragments, ranges),
  },
  'c',
);
