import { useEffect, useRef } from 'preact/hooks';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { KnownTokens } from '../editor/use-tokens.ts';
import { FileNotice } from './FileNotice.tsx';
import { messages } from './messages.ts';
import { NotebookView } from './NotebookView.tsx';
import { KnownHtml, type Prerendered } from './prerendered.ts';
import { StarterList } from './StarterList.tsx';
import { useOpenNotebook } from './use-open-notebook.ts';
import './notebook.css';

export function NotebookPage({ prerendered }: { readonly prerendered: Prerendered }) {
  const open = useOpenNotebook();
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    const showTop = (): void => {
      if (location.hash === '#main') return;
      heading.current?.focus({ preventScroll: true });
      scrollTo({ top: 0, behavior: 'instant' });
    };
    addEventListener('hashchange', showTop);
    return () => removeEventListener('hashchange', showTop);
  }, []);

  function dismissRemarks(): void {
    open.remark(null);
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <div class="notebook">
      <div class="notebook-heading">
        <h1 class="eyebrow" tabIndex={-1} ref={heading}>
          {messages.page}
        </h1>
        {open.status === 'ready' && <p class="muted">{messages.kept[open.address.kind]}</p>}
        <LoadStatus
          lazy={{ status: open.status, retry: () => location.reload() }}
          what={messages.notebookPart}
        />
      </div>
      {open.refusal && (
        <div class="notice is-illegal notebook-refusal">
          <p role="alert">{open.refusal}</p>
          <button type="button" class="button small" onClick={() => open.refuse(null)}>
            {messages.dismiss}
          </button>
        </div>
      )}
      <FileNotice remarks={open.remarks} onDismiss={dismissRemarks} />
      <KnownHtml.Provider value={prerendered.html}>
        <KnownTokens.Provider value={prerendered.tokens}>
          <NotebookView key={open.visit} open={open} />
        </KnownTokens.Provider>
      </KnownHtml.Provider>
      <p class="muted notebook-keeping no-print">{messages.notForGood}</p>
      <section class="notebook-starters no-print">
        <h2>{messages.library.starters}</h2>
        <StarterList />
      </section>
    </div>
  );
}
