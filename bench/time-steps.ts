import type { Page } from '@playwright/test';
import { median } from './harness.ts';

export const SLOWDOWN = 4;
/** Steps are timed at these fractions of the way through a run. */
const PLACES = [0.1, 0.3, 0.5, 0.7];
const STEPS_A_PLACE = 15;

export interface Cost {
  readonly milliseconds: number;
  readonly nodes: number;
}

/** In the page: from a click at the start of a frame until that frame has been painted. */
export async function timeSteps(button: HTMLElement, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    button.click();
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    times.push(performance.now() - start);
  }
  return times;
}

async function timePlace(page: Page, place: number): Promise<number[]> {
  const slider = page.getByRole('slider', { name: 'Step' });
  await slider.fill(String(Math.floor(Number(await slider.getAttribute('max')) * place)));
  // Slowing a page keeps a core busy, so only the one being timed is slowed.
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const forward = page.getByRole('button', { name: 'Step forward' });
  const times = await forward.evaluate(timeSteps, STEPS_A_PLACE);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times;
}

/** A step of each page's one player. They take turns, so that a drift in speed slows them alike. */
export async function costsInTurn(pages: readonly Page[]): Promise<Cost[]> {
  const costs = pages.map(() => ({ times: [] as number[], nodes: 0 }));
  // The first round only warms up the page's code.
  for (const place of [0, ...PLACES]) {
    for (const [index, page] of pages.entries()) {
      const cost = costs[index];
      const times = await timePlace(page, place);
      if (place > 0) cost.times.push(...times);
      cost.nodes = Math.max(cost.nodes, await page.locator('.player *').count());
    }
  }
  return costs.map(({ times, nodes }) => ({ milliseconds: median(times), nodes }));
}
