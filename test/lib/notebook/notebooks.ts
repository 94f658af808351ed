/** A notebook of code cells, with ids from '1'. */
export function notebookOf(language, ...cells) {
  return {
    title: 'Test',
    language,
    cells: cells.map((cell, index) => ({
      id: String(index + 1),
      kind: 'code',
      ...(typeof cell === 'string' ? { text: cell } : cell),
    })),
  };
}

export function withoutIds(notebook) {
  return { ...notebook, cells: notebook.cells.map(({ id, ...cell }) => cell) };
}
