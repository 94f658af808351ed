/** Wires up the dialog. The search itself is fetched at the first key. */
export function wakeSearch(): void {
  const dialog = document.getElementById('search') as HTMLDialogElement;
  const field = dialog.querySelector('input') as HTMLInputElement;

  async function search(): Promise<void> {
    try {
      await (await import('./show-results.ts')).showResults(dialog, field.value);
    } catch {
      dialog.querySelector('p')?.replaceChildren(dialog.dataset.failed ?? '');
    }
  }

  document.getElementById('search-open')?.addEventListener('click', () => dialog.showModal());
  field.addEventListener('input', search);
  field.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter') search();
    // A search field would otherwise keep the first Escape, to clear itself.
    if (key === 'Escape') dialog.close();
  });
  dialog.addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a, button')) dialog.close();
  });
}
