import { linkedFigure } from '../../lib/course/figure-address.ts';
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
  const root = document.documentElement;
  const figures = [...document.querySelectorAll<HTMLElement>('figure[data-figure]')];
  const wakers = figures.map(watchFigure);

  function follow(): void {
    const id = linkedFigure(location.hash);
    const linked = figures.findIndex(({ dataset }) => dataset.figure === id);
    if (linked < 0) root.removeAttribute('data-alone');
    const isAlone = root.hasAttribute('data-alone');
    figures.forEach((figure, index) => {
      figure.classList.toggle('fills', isAlone && index === linked);
      // Stepping a figure is part of reading, so each that can be seen wakes at once.
      if (!isAlone && !figure.dataset.state) void wakers[index]();
    });
    if (id === null) return;
    void wakers[linked]?.();
    void import('./follow-link.ts').then(({ followLink }) =>
      followLink(figures[linked], wakers[linked]),
    );
  }

  figures.forEach((figure, index) => {
    driveFromProse(figure, wakers[index]);
  });
  follow();
  addEventListener('hashchange', follow);
}
