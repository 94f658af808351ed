/** The start of the fragment of a link to a figure. `ThemeHead.astro` looks for it too. */
export const FIGURE_PREFIX = '#figure=';

/** The id of the figure that a fragment links to. It is in the clear, so it outlasts a cut link. */
export function linkedFigure(fragment: string): string | null {
  return fragment.startsWith(FIGURE_PREFIX)
    ? new URLSearchParams(fragment.slice(1)).get('figure')
    : null;
}
