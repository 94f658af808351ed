import type { Cell, CodeCell, Notebook } from './notebook.ts';

/** Edits name cells by id, so they apply as well to a copy that another tab has changed. */
export type Edit = (notebook: Notebook) => Notebook;

export function insertCell(cell: Cell, index: number): Edit {
  return (notebook) => {
    const cells = notebook.cells.filter(({ id }) => id !== cell.id);
    cells.splice(Math.max(0, index), 0, cell);
    return { ...notebook, cells };
  };
}

export function removeCell(id: string): Edit {
  return (notebook) => ({ ...notebook, cells: notebook.cells.filter((cell) => cell.id !== id) });
}

export function moveCell(id: string, by: -1 | 1): Edit {
  return (notebook) => {
    const index = notebook.cells.findIndex((cell) => cell.id === id);
    return index < 0 ? notebook : insertCell(notebook.cells[index], index + by)(notebook);
  };
}

export function changeCell(id: string, change: Partial<Omit<CodeCell, 'id' | 'kind'>>): Edit {
  return (notebook) => ({
    ...notebook,
    cells: notebook.cells.map((cell) => (cell.id === id ? { ...cell, ...change } : cell)),
  });
}
