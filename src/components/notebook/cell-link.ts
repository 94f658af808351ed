import { siteUrl } from '../../lib/common/site-url.ts';
import { withinLimits } from '../../lib/notebook/format.ts';
import { codeCells, type Notebook } from '../../lib/notebook/notebook.ts';
import { type View, viewFromParams, viewToParams } from '../player/view.ts';

/** What a link to a step adds to a notebook's code: `#shared=CODE&cell=2&step=14`. */
export interface CellLink {
  readonly id: string;
  readonly view: View | null;
}

export async function linkToStep(
  page: string,
  notebook: Notebook,
  view: View,
  id?: string,
): Promise<URL> {
  const { notebookToCode } = await import('../../lib/notebook/link.ts');
  const params = new URLSearchParams({ shared: notebookToCode(withinLimits(notebook)) });
  const index = codeCells(notebook).findIndex((cell) => cell.id === id);
  if (index >= 0) params.set('cell', String(index + 1));
  viewToParams(view, params);
  return new URL(`${siteUrl(page)}#${params}`);
}

/** Null for a link to the whole notebook, which runs nothing. */
export function cellLinkIn(hash: string, notebook: Notebook): CellLink | null {
  const params = new URLSearchParams(hash.slice(1));
  const cell = codeCells(notebook)[Number.parseInt(params.get('cell') ?? '', 10) - 1];
  return cell && params.has('shared') ? { id: cell.id, view: viewFromParams(params) } : null;
}
