import { hydrate, render } from 'preact';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { messages } from '../player/messages.ts';
import { type DrawFigure, loadFigure } from './load-figure.tsx';

async function wake(figure: HTMLElement): Promise<DrawFigure | null> {
  const [stage, status, data] = figure.children;
  try {
    const draw = await loadFigure(JSON.parse(data.textContent ?? ''));
    hydrate(draw(), stage);
    return draw;
  } catch (error) {
    console.error(error);
    // A browser remembers a failed import until the page is loaded again.
    const lazy = { status: 'failed', retry: () => location.reload() } as const;
    render(<LoadStatus lazy={lazy} what={messages.parts.player} />, status);
    return null;
  }
}

/** Brings each built figure to life, and lets the prose's links drive it. */
export function wakeFigures(): void {
  for (const figure of document.querySelectorAll<HTMLElement>('figure[data-figure]')) {
    const waking = wake(figure);
    for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-landmark]')) {
      if (link.hash !== `#${figure.id}`) continue;
      link.onclick = async (event) => {
        event.preventDefault();
        const draw = await waking;
        const stage = figure.children[0];
        if (draw) render(draw({ to: link.dataset.landmark ?? '' }), stage);
        const player = stage.firstElementChild as HTMLElement;
        player.focus({ preventScroll: true });
        const isCalm = matchMedia('(prefers-reduced-motion)').matches;
        player.scrollIntoView({ block: 'nearest', behavior: isCalm ? 'auto' : 'smooth' });
      };
    }
  }
}
