import type { Browser } from '@playwright/test';
import { perfectMaze } from '../src/lib/puzzles/maze/generate.ts';
import { withBuiltSite } from './built-site.ts';
import { figure, median, type Row } from './harness.ts';

const SLOWDOWN = 4;
const PANELS = ['board', 'array', 'tree', 'stack', 'code'];
/** Steps are timed at these fractions of the way through a run. */
const PLACES = [0.1, 0.3, 0.5, 0.7];
const STEPS_A_PLACE = 15;
const TWO_FRAMES = 1000 / 30;

interface Cost {
  readonly milliseconds: number;
  readonly nodes: number;
}

/** Leaves one figure on the page of figures, with every panel and the given input. */
function withOnly(html: string, id: string, input: object): string {
  return html.replace(/<figure[^>]*data-figure.*?<\/figure>/gs, (whole) => {
    if (!whole.includes(`id="figure-${id}"`)) return '';
    const [, start] = /^(<figure[^>]*>)/.exec(whole) ?? [];
    const data = JSON.parse(/type="application\/json">(.*?)<\/script>/s.exec(whole)?.[1] ?? '');
    data.source.input = input;
    data.options.panels = PANELS;
    const json = JSON.stringify(data).replaceAll('<', '\\u003c');
    return `${start}<div></div><p hidden></p><script type="application/json">${json}</script></figure>`;
  });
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

async function measure(browser: Browser, url: string, id: string, input: object): Promise<Cost> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(300_000);
  const html = await (await fetch(url)).text();
  await page.route(url, (route) =>
    route.fulfill({ contentType: 'text/html', body: withOnly(html, id, input) }),
  );
  await page.goto(url);
  const slider = page.getByRole('slider', { name: 'Step' });
  const forward = page.getByRole('button', { name: 'Step forward' });
  await forward.click();
  const last = Number(await slider.getAttribute('max'));

  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const times: number[] = [];
  let nodes = 0;
  // The first round only warms up the page's code.
  for (const place of [0, ...PLACES]) {
    await slider.fill(String(Math.floor(last * place)));
    const round = await forward.evaluate(timeSteps, STEPS_A_PLACE);
    if (place > 0) times.push(...round);
    nodes = Math.max(nodes, await page.locator('.player *').count());
  }
  await page.close();
  return { milliseconds: median(times), nodes };
}

function compare(what: string, ours: Cost, baseline: Cost): Row {
  const show = ({ milliseconds, nodes }: Cost): string =>
    `${figure(milliseconds)} ms, ${nodes} nodes`;
  const ratio = ours.milliseconds / baseline.milliseconds;
  return {
    what: `A step on screen, all panels, CPU slowed ${SLOWDOWN} times: ${what}`,
    ours: show(ours),
    baseline: `Hanoi with 3 discs: ${show(baseline)}`,
    ratio: `${figure(ratio)} times the time`,
    target: {
      text: 'at most twice the time, and within two frames',
      met: ratio <= 2 && ours.milliseconds <= TWO_FRAMES,
    },
  };
}

export default function screen(): Promise<Row[]> {
  return withBuiltSite(async (browser, site) => {
    const url = `${site}figures/`;
    const maze = perfectMaze({ rows: 512, cols: 512, seed: 1 });
    const baseline = await measure(browser, url, 'hanoi', { discs: 3 });
    return [
      compare('Hanoi with 17 discs', await measure(browser, url, 'hanoi', { discs: 17 }), baseline),
      compare('a 512 × 512 maze', await measure(browser, url, 'maze', { maze }), baseline),
    ];
  });
}
