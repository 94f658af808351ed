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

/** In the page: what one step adds to or takes from some parts, or sets in them. */
async function changesInStep(forward) {
  const found = [];
  const observer = new MutationObserver((records) => {
    for (const { type, target } of records) {
      const element = target.closest ? target : target.parentElement;
      if (element?.closest('.panel-tree, .panel-output')) found.push(`${type} in a panel`);
      if (type !== 'attributes' && element?.closest('.cm-content')) found.push('code built again');
      if (element?.closest('.narration')) found.push('sentence');
    }
  });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(document.body, everything);
  forward.click();
  await new Promise(requestAnimationFrame);
  observer.disconnect();
  return [...new Set(found)];
}

test('a step within a call leaves the tree, the output and the code as they were', async ({
  page,
}) => {
  await visit(page);
  await paste(page, mergeSort);
  await expect(verdict(page)).toContainText('Finished');
  const forward = page.getByRole('button', { name: 'Step forward' });
  const current = page.locator('.cm-line[aria-current="step"]');
  await page.getByRole('slider', { name: 'Step' }).fill('0');
  while (!(await current.textContent()).includes('const out')) await forward.click();
  // The tree lets go of its pin once the run rests.
  await page.waitForTimeout(1000);
  expect(await forward.evaluate(changesInStep)).toEqual(['sentence']);
  await expect(current).toContainText('let i = 0');
  await expect(page.locator('.cm-line.line-current')).toHaveCount(1);
});

test('lines keep their light when the editor draws them again', async ({ page }) => {
  const gap = '// a line between\n'.repeat(600);
  await visit(page);
  await paste(page, `function far() {\n  return 1;\n}\n${gap}console.log(far());`);
  await expect(verdict(page)).toContainText('Finished');
  const current = page.locator('.cm-line.line-current');
  await page.getByRole('button', { name: 'Go to end' }).click();
  const back = page.getByRole('button', { name: 'Step back' });
  await back.click();
  await expect(current).toHaveText('  return 1;');
  const scrollTo = (top) =>
    page.locator('.cm-scroller').evaluate((box, y) => box.scroll(0, y), top);
  await scrollTo(1e6);
  await expect(page.locator('.cm-line').last()).toHaveText('console.log(far());');
  await expect(current).toHaveCount(0);
  await scrollTo(0);
  await expect(current).toHaveText('  return 1;');
  // The line with the caret has a class of its own, which CodeMirror writes over all others.
  await current.click();
  await expect(current).toHaveClass(/cm-activeLine/);
  await expect(current).toHaveAttribute('aria-current', 'step');
  await page.keyboard.type(' ');
  await expect(page.locator('.lit-line, .cm-line[aria-current]')).toHaveCount(0);
});
