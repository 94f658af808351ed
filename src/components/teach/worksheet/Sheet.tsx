import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  makeWorksheet,
  sharedCode,
  type WorksheetItem,
} from '../../../lib/classroom/assign/worksheet.ts';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { runInSandbox } from '../../../lib/engines/browser.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { loadMarkdown, Markdown } from '../../common/Markdown.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import { Code } from '../../exercises/Code.tsx';
import { DiagramView } from '../../exercises/DiagramView.tsx';
import { Prose } from '../../exercises/Prose.tsx';
import { ClassNote } from '../../student/ClassNote.tsx';
import { messages } from './messages.ts';

interface SheetProps {
  assignment: Assignment;
  letter: string;
  isKey: boolean;
  /** Told 1 when the sheet can be printed, and -1 when it then leaves the page. */
  onReady(change: 1 | -1): void;
}

interface ItemProps {
  item: WorksheetItem;
}

function Question({ item: { question, language, isMarkdown } }: ItemProps): JSX.Element {
  return (
    <>
      {isMarkdown ? <Markdown text={question.prompt} /> : <Prose text={question.prompt} />}
      <div class="sheet-work">
        {question.listings.length > 0 && (
          <div class="sheet-listings">
            {question.listings.map((text) => (
              <Code key={text} text={text} language={language} />
            ))}
          </div>
        )}
        {question.diagrams.map((diagram, index) => (
          <DiagramView key={index} diagram={diagram} language={language} />
        ))}
        <div class="sheet-room">
          <Prose text={question.instruction} />
          {Array.from({ length: question.answerLines }, (_, line) => (
            <div key={line} />
          ))}
        </div>
      </div>
    </>
  );
}

function Answer({ item: { key, language, isMarkdown } }: ItemProps): JSX.Element {
  const { text, isCode } = key.answer;
  if (isMarkdown && !text.trim()) return <p class="muted">{messages.noAnswer}</p>;
  if (isMarkdown && !isCode) return <Markdown text={text} />;
  return (
    <div class="sheet-work">
      {isCode && (
        <div class="sheet-listings">
          <Code text={text} language={language} />
        </div>
      )}
      <div class="sheet-room">
        {!isCode && <p class="sheet-answer">{text}</p>}
        {key.others && <p class="sheet-others">{key.others}</p>}
        <Prose text={key.worked} />
      </div>
    </div>
  );
}

/** One variant's worksheet, or its key. */
export function Sheet({ assignment, letter, isKey, onReady }: SheetProps): JSX.Element {
  const items = useLazy(async () => {
    // A sheet is not ready to print while its Markdown is unformatted.
    if (assignment.note || assignment.own) await loadMarkdown();
    return makeWorksheet(assignment, letter, runInSandbox);
  });
  useLayoutEffect(() => {
    if (!items.value) return;
    onReady(1);
    return () => onReady(-1);
  }, [items.value]);
  if (!items.value) return <LoadStatus lazy={items} what={messages.questions} />;
  const name = (isKey ? messages.key : messages.variant)(letter);
  const Body = isKey ? Answer : Question;
  return (
    <article class="sheet" aria-label={name}>
      <p class="eyebrow">{name}</p>
      <h2>{assignment.title}</h2>
      {!isKey && (
        <p class="sheet-blanks">
          <span>{messages.name}</span>
          <span>{messages.date}</span>
        </p>
      )}
      {!isKey && <ClassNote note={assignment.note} />}
      {items.value.map((item, index) => (
        <section key={index}>
          <h3>
            {index + 1}. {item.title} <small class="muted">{messages.points(item.points)}</small>
          </h3>
          <Body item={item} />
        </section>
      ))}
      {(isKey ? [] : sharedCode(items.value)).map(([code, numbers]) => (
        <section key={code} class="sheet-given">
          <h3>{messages.given(numbers)}</h3>
          <Code
            text={code}
            language={items.value?.[numbers[0] - 1].language ?? assignment.language}
          />
        </section>
      ))}
    </article>
  );
}
