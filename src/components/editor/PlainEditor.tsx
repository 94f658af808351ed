import type { Ref } from 'preact';
import { StaticCode } from './StaticCode.tsx';
import type { TokenLines } from './tokens.ts';

interface Props {
  readonly value: string;
  readonly lines: TokenLines;
  readonly label: string;
  readonly field: Ref<HTMLTextAreaElement>;
  readonly onEnter: () => void;
  readonly onChange: (text: string) => void;
  readonly onRun?: () => void;
}

/** Takes typing at once, so a slow or failed download of the editor loses no keys. */
export function PlainEditor({ value, lines, label, field, onEnter, onChange, onRun }: Props) {
  return (
    <div class="editor-plain">
      <div aria-hidden="true">
        <StaticCode lines={lines} />
      </div>
      <textarea
        ref={field}
        value={value}
        rows={1}
        aria-label={label}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        onFocus={onEnter}
        // The field may have been entered before the page's script arrived.
        onKeyUp={onEnter}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) onRun?.();
        }}
      />
    </div>
  );
}
