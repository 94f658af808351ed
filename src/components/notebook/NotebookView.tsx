import { codeCells } from '../../lib/notebook/notebook.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { CellList } from './CellList.tsx';
import { GrowingField } from './GrowingField.tsx';
import { messages } from './messages.ts';
import { Toolbar } from './Toolbar.tsx';
import type { OpenNotebook } from './use-open-notebook.ts';
import { useResults } from './use-results.ts';

export function NotebookView({ open }: { readonly open: OpenNotebook }) {
  const { notebook, edit } = open;
  const results = useResults(notebook);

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
      <CellList notebook={notebook} edit={edit} results={results} />
    </>
  );
}
