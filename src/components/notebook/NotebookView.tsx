import { useEffect, useState } from 'preact/hooks';
import { codeCells } from '../../lib/notebook/notebook.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { CellList } from './CellList.tsx';
import { cellLinkIn } from './cell-link.ts';
import { GrowingField } from './GrowingField.tsx';
import { messages } from './messages.ts';
import { Toolbar } from './Toolbar.tsx';
import type { OpenNotebook } from './use-open-notebook.ts';
import { useResults } from './use-results.ts';

export function NotebookView({ open }: { readonly open: OpenNotebook }) {
  const { notebook, edit } = open;
  const results = useResults(notebook, edit);
  // It holds for the whole visit, though the first edit makes the notebook the reader's own.
  const [link] = useState(() =>
    open.address.kind === 'shared' ? cellLinkIn(location.hash, notebook) : null,
  );
  useEffect(() => {
    if (link) results.run([link.id]);
  }, [link]);

  function rename(title: string): void {
    edit((before) => ({ ...before, title: title.replace(/\n/g, '') }));
  }

  return (
    <>
      <GrowingField
        class="notebook-title"
        label={messages.title}
        placeholder={messages.untitled}
        value={notebook.title}
        onInput={rename}
      />
      <Toolbar open={open} onRunAll={() => results.run(codeCells(notebook).map(({ id }) => id))} />
      {results.loading.status === 'failed' && (
        <LoadStatus lazy={results.loading} what={messages.parser} />
      )}
      <CellList notebook={notebook} edit={edit} results={results} link={link} />
    </>
  );
}
