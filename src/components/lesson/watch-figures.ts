import { wakeOnTouch } from '../common/wake.ts';
import type { FigureData } from './figure.ts';
import type { LiveFigure } from './wake-figures.ts';

/** Returns the function that wakes a figure. If that fails, it resolves once a retry succeeds. */
function watchFigure(figure: HTMLElement): () => Promise<LiveFigure> {
  let onLive: (live: LiveFigure) => void;
  const live = new Promise<LiveFigure>((resolve) => {
    onLive = resolve;
  });
  // The player is fetched apart from this file, so that taps are held while it is on its way.
  const wake = wakeOnTouch<FigureData>(figure, async (root, data) =>
    onLive(await (await import('./wake-figures.ts')).wakeFigure(root, data)),
  );
  return () => wake().then(() => live);
}

function driveFromProse(figure: HTMLElement, wake: () => Promise<LiveFigure>): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-landmark]')) {
    if (link.hash !== `#${figure.id}`) continue;
    link.onclick = async (event) => {
      event.preventDefault();
      (await wake()).show({ at: link.dataset.landmark });
      const player = figure.querySelector('.player') as HTMLElement;
      player.focus({ preventScroll: true });
      const isCalm = matchMedia('(prefers-reduced-motion)').matches;
      player.scrollIntoView({ block: 'nearest', behavior: isCalm ? 'auto' : 'smooth' });
    };
  }
}

/** Wakes each built figure, and lets the prose's links and the page's address drive it. */
export function watchFigures(): void {
  const { dataset } = document.documentElement;
  const figures = new Map<HTMLElement, () => Promise<LiveFigure>>();
  for (const figure of document.querySelectorAll<HTMLElement>('figure[data-figure]')) {
    const wake = watchFigure(figure);
    figures.set(figure, wake);
    driveFromProse(figure, wake);
    // Stepping is part of reading, so each figure that can be seen wakes at once.
    if (!('alone' in dataset)) void wake();
  }
  function follow(): void {
    if (!location.hash.startsWith('#figure=')) return;
    import('./follow-link.ts').then(
      ({ followLink }) => followLink(figures),
      () => delete dataset.alone,
    );
  }
  follow();
  addEventListener('hashchange', follow);
}
