import { expect, SWEEP, test } from './fixtures.ts';
import { begin, button, cell, printed, run, title, verdict, write } from './notebook-page.ts';

const patiently = { timeout: 45_000 };

async function expectCleanRun(page) {
  await write(page, 1, 'console.log(typeof leftOver);');
  await run(page, 1);
  await expect(verdict(page, 1)).toContainText('Finished', patiently);
  await expect(printed(page, 1)).toHaveText('undefined');
}

const endless = {
  loop: ['let n = 0;\nwhile (true) n++;', /loop on line 3/],
  recursion: ['function down(n) { down(n - 1); }\ndown(3);', /down called itself 1,000 times/],
  allocation: ['const all = [];\nfor (;;) all.push(new ArrayBuffer(2e7));', /memory/],
  printing: ["for (;;) console.log('again '.repeat(50));", /print/],
};

for (const [name, [source, explanation]] of Object.entries(endless)) {
  test(`endless ${name} is explained, keeps its trace, and leaves nothing`, async ({ page }) => {
    await begin(page, `globalThis.leftOver = 1;\n${source}`);
    await run(page, 1);
    await expect(cell(page, 1).getByRole('alert')).toContainText(explanation, patiently);
    if (name === 'recursion') await expect(verdict(page, 1)).toContainText('need to go deeper');
    const slider = page.getByRole('slider', { name: 'Step' });
    const step = Number(await slider.inputValue());
    await button(page, 'Step back').click();
    await expect(slider).toHaveValue(String(step - 1));
    await expectCleanRun(page);
  });
}

test('the page takes typing during a run, and Stop keeps the trace so far', async ({ page }) => {
  const slowLoop = "const text = 'a'.repeat(1e6);\nfor (;;) try { text.indexOf('b'); } catch {}";
  await begin(page, `globalThis.leftOver = 1;\n${slowLoop}`);
  await run(page, 1);
  await expect(cell(page, 1)).toContainText('steps so far', patiently);
  await title(page).fill('Still alive');
  await button(page, 'Stop').click();
  await expect(verdict(page, 1)).toContainText('Stopped');
  await expect(button(page, 'Step back')).toBeEnabled();
  await expect(button(cell(page, 1), 'Run')).toBeFocused();
  await expectCleanRun(page);
});

test('a hundred runs leak neither memory nor workers', SWEEP, async ({ page, context }) => {
  test.slow();
  // Each run records half a megabyte of text, so keeping the old ones would show plainly.
  await begin(page, "const text = 'x'.repeat(5e5) + 1;\nconsole.log(text);");
  const devtools = await context.newCDPSession(page);

  async function afterRuns(count) {
    await page.evaluate(async (count) => {
      const result = document.querySelector('.workbench');
      const standing = (wanted) =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => {
            if (result.dataset.standing !== wanted) return;
            observer.disconnect();
            resolve();
          });
          observer.observe(result, { attributes: true });
        });
      for (let turn = 0; turn < count; turn++) {
        document.querySelector('.cell-actions .primary').click();
        await standing('current');
      }
    }, count);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    return { bytes: usedSize + backingStorageSize, nodes };
  }

  const before = await afterRuns(3);
  const after = await afterRuns(100);
  expect(after.bytes - before.bytes).toBeLessThan(8e6);
  expect(after.nodes - before.nodes).toBeLessThan(100);
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
});
