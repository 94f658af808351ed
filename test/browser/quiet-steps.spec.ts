import { filledTable, mergeSort, reversedList, searchTree } from '../../bench/screen-programs.ts';
import { expect, SWEEP, test } from './fixtures.ts';
import { openFigure } from './player-page.ts';
import { paste, verdict, visit } from './run-page.ts';

/** In the page: steps on, and lists what was read meanwhile that makes a browser lay the page out. */
async function readsInSteps(forward) {
  const reads = new Set();
  const MEASURES =
    /^(offset|client|scroll)(Top|Left|Width|Height)$|^get(Bounding)?ClientRects?$|^getBBox$|^scroll(To|IntoView)$/;
  for (const { prototype } of [Element, HTMLElement, SVGGraphicsElement, Range]) {
    for (const [name, old] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (!MEASURES.test(name)) continue;
      const kind = old.get ? 'get' : 'value';
      function spy(...args) {
        reads.add(name);
        return old[kind].apply(this, args);
      }
      Object.defineProperty(prototype, name, { ...old, [kind]: spy });
    }
  }
  for (let step = 0; step < 25; step++) {
    forward.click();
    await new Promise(requestAnimationFrame);
  }
  const found = [...reads];
  // The spies must be able to see a read at all.
  forward.getBoundingClientRect();
  return reads.has('getBoundingClientRect') ? found : ['nothing is watched'];
}

async function expectQuiet(scope) {
  const slider = scope.getByRole('slider', { name: 'Step' });
  await slider.fill('10');
  const forward = scope.getByRole('button', { name: 'Step forward' });
  // Whatever measures on loading, or once a run rests, has then done so.
  await forward.page().waitForTimeout(1000);
  expect(await forward.evaluate(readsInSteps)).toEqual([]);
  expect(Number(await slider.inputValue())).toBeGreaterThanOrEqual(35);
}

// Tall enough for every listing, since following a line that has left the view does scroll.
test.use({ viewport: { width: 1920, height: 1080 } });

test("a step of the book's solver reads no layout", async ({ page }) => {
  await openFigure(page, 'hanoi');
  await expectQuiet(page.locator('#figure-hanoi'));
});

const PROGRAMS = { mergeSort, searchTree, list: reversedList(6), table: filledTable(8) };
for (const [name, text] of Object.entries(PROGRAMS)) {
  test(`a step of a program reads no layout: ${name}`, SWEEP, async ({ page }) => {
    await visit(page);
    await paste(page, text);
    await expect(verdict(page)).toContainText('Finished');
    await expect(page.locator('.panel-variables :is(.data-sheet, .panel-empty)')).toBeAttached();
    await expectQuiet(page);
  });
}
