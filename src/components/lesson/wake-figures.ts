import { hydrate, render } from 'preact';
import type { FigureData, Jump } from './figure.ts';
import { loadFigure } from './load-figure.tsx';

export interface LiveFigure {
  readonly data: FigureData;
  show(jump: Jump): void;
}

/** Brings a built figure to life. */
export async function wakeFigure(root: HTMLElement, data: FigureData): Promise<LiveFigure> {
  const draw = await loadFigure(data);
  const show = (jump: Jump): void => render(draw(jump, show), root);
  hydrate(draw(), root);
  return { data, show };
}
