import type { Browser, Page } from '@playwright/test';
import { toTextCode } from '../src/lib/common/text-code.ts';
import { perfectMaze } from '../src/lib/puzzles/maze/generate.ts';
import { withBuiltSite, withServer } from './built-site.ts';
import { figure, type Row } from './harness.ts';
import { NO_RELEASE, RELEASED, releasedSite } from './released.ts';
import { filledTable, mergeSort, reversedList, searchTree } from './screen-programs.ts';
import { type Cost, costsInTurn, SLOWDOWN } from './time-steps.ts';

const PANELS = ['board', 'array', 'tree', 'stack', 'code'];
const SHARE_OF_RELEASE = 0.6;
const SHARE_OF_SMALL = 1.5;

/** Opens a site at a page with one player on it. */
type Opener = (page: Page, site: string) => Promise<void>;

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

function bookFigure(id: string, input: object): Opener {
  return async (page, site) => {
    const url = `${site}figures/`;
    const body = withOnly(await (await fetch(url)).text(), id, input);
    await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(url);
  };
}

/** In a notebook of the first version, which every release opens. */
function ownProgram(text: string): Opener {
  const cells = [{ kind: 'code', text }];
  const notebook = { format: 'stackbook-notebook', version: 1, title: '', cells };
  const code = toTextCode({ ...notebook, language: 'javascript' });
  return async (page, site) => {
    await page.goto(`${site}notebook/#shared=${code}`);
    // Until the link has been read, the page holds the welcome notebook and its own Run button.
    await page.getByText('Shared with you').waitFor();
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    // A run that a limit cut short would be too easy.
    await page.getByRole('status').getByText('Finished').first().waitFor();
  };
}

async function measure(browser: Browser, ...sides: [Opener, site: string][]): Promise<Cost[]> {
  const pages: Page[] = [];
  for (const [open, site] of sides) {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    await open(page, site);
    await page.getByRole('button', { name: 'Step forward' }).click();
    await page.locator('.player').evaluate((player) => player.scrollIntoView({ block: 'center' }));
    pages.push(page);
  }
  const costs = await costsInTurn(pages);
  await Promise.all(pages.map((page) => page.close()));
  return costs;
}

function compare(what: string, [ours, other]: Cost[], baseline: string, most: number): Row {
  const show = ({ milliseconds, nodes }: Cost): string =>
    `${figure(milliseconds)} ms, ${nodes} nodes`;
  const ratio = ours.milliseconds / other.milliseconds;
  return {
    what: `A step on screen, CPU slowed ${SLOWDOWN} times: ${what}`,
    ours: show(ours),
    baseline: `${baseline}: ${show(other)}`,
    ratio: `${figure(ratio)} times the time`,
    target: { text: `at most ${most} times`, met: ratio <= most },
  };
}

const threeDiscs = bookFigure('hanoi', { discs: 3 });

const BESIDE_RELEASE: Record<string, Opener> = {
  'Hanoi with 3 discs': threeDiscs,
  'arrows on a stack, 3 a side': bookFigure('arrows', { down: 3, up: 3 }),
  'a 9 × 9 maze': bookFigure('maze', { maze: perfectMaze({ rows: 9, cols: 9, seed: 1 }) }),
  'merge sort of 8 numbers': ownProgram(mergeSort),
  'a search tree of 8 nodes': ownProgram(searchTree),
  'a list of 6 nodes': ownProgram(reversedList(6)),
  'an 8 × 8 table': ownProgram(filledTable(8)),
};

async function besideRelease(browser: Browser, site: string): Promise<Row[]> {
  const folder = releasedSite();
  if (!folder) return [NO_RELEASE];
  return withServer(folder, async (released) => {
    const rows: Row[] = [];
    for (const [what, open] of Object.entries(BESIDE_RELEASE)) {
      const costs = await measure(browser, [open, site], [open, released]);
      rows.push(compare(what, costs, RELEASED, SHARE_OF_RELEASE));
    }
    return rows;
  });
}

async function besideSmall(browser: Browser, site: string): Promise<Row[]> {
  const maze = perfectMaze({ rows: 512, cols: 512, seed: 1 });
  const pairs: [string, Opener, string, Opener, number][] = [
    ['Hanoi with 17 discs', bookFigure('hanoi', { discs: 17 }), '3 discs', threeDiscs, 2],
    ['a 512 × 512 maze', bookFigure('maze', { maze }), '3 discs', threeDiscs, 2],
    [
      'a list of 5,000 nodes',
      ownProgram(reversedList(5000)),
      '6 nodes',
      ownProgram(reversedList(6)),
      SHARE_OF_SMALL,
    ],
    [
      'a 200 × 200 table',
      ownProgram(filledTable(200)),
      '8 × 8',
      ownProgram(filledTable(8)),
      SHARE_OF_SMALL,
    ],
  ];
  const rows: Row[] = [];
  for (const [what, large, baseline, small, most] of pairs) {
    rows.push(compare(what, await measure(browser, [large, site], [small, site]), baseline, most));
  }
  return rows;
}

export default function screen(): Promise<Row[]> {
  return withBuiltSite(async (browser, site) => [
    ...(await besideRelease(browser, site)),
    ...(await besideSmall(browser, site)),
  ]);
}
