import type { JSX } from 'preact';
import type { CourseLanguage } from '../../../lib/languages/languages.ts';
import { markClass } from '../../editor/step-marks.ts';
import type { Token } from '../../editor/tokens.ts';
import {
  type CodeFile,
  colouredLines,
  lineNumbers,
  linesOf,
  shownLines,
} from '../../views/code/code-file.ts';
import { Tokens } from '../../views/code/Tokens.tsx';
import { regionLines } from './regions.ts';

interface ListingLinesProps {
  file: Required<CodeFile>;
  region?: string;
  mark?: string;
  /** Shown only to readers of this language. */
  language?: CourseLanguage;
}

function outdented(tokens: readonly Token[], spaces: number): Token[] {
  let left = spaces;
  return tokens.map(({ text, kind }) => {
    const kept = text.slice(left);
    left -= text.length - kept.length;
    return { text: kept, kind };
  });
}

/** The lines bear the numbers that they have in the player. */
export function ListingLines({ file, region, mark, language }: ListingLinesProps): JSX.Element {
  const shown = region ? regionLines(file, region) : shownLines(file);
  const marked = mark ? regionLines(file, mark) : [];
  const [texts, numbers] = [linesOf(file.text), lineNumbers(file)];
  const tokens = colouredLines(file.text, file.colours);
  const indent = Math.min(...shown.map((at) => texts[at].search(/\S/)).filter((at) => at >= 0));
  return (
    <div class="listing-box" data-in={language}>
      <p class="listing-file">{file.name.split('/').pop()}</p>
      <ol class="code-lines" translate={false}>
        {shown.map((at) => (
          <li key={at} class={marked.includes(at) ? markClass('current') : undefined}>
            <span class="code-line-number">{numbers[at]}</span>
            <Tokens tokens={outdented(tokens[at], indent)} />
          </li>
        ))}
      </ol>
    </div>
  );
}
