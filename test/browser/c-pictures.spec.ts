import { sharedC } from './c-programs.ts';
import { buttonNamed } from './classroom.ts';
import { expect, expectAccessible, SWEEP, test } from './fixtures.ts';
import { patiently, verdict, visit } from './run-page.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function runC(page, code) {
  await visit(page, `run/${sharedC(code)}`);
  await buttonNamed(page, 'Download and run').click();
  await expect(verdict(page)).toContainText('Finished', patiently);
}

const CODE = `#include <stdlib.h>
struct Node { int key; struct Node *next; };
int main(void) {
  int unset;
  int cells[4] = {5, 6, 7, 8};
  int *p = cells + 2;
  struct Node *first = malloc(sizeof *first), *second = malloc(sizeof *second);
  *first = (struct Node){1, second};
  *second = (struct Node){2, NULL};
  free(second);
  return 0;
}`;

test("C's arrows end at their cells, and dead memory says so", SWEEP, async ({ page }) => {
  await runC(page, CODE);
  const slider = page.getByRole('slider', { name: 'Step' });
  await slider.fill(String(Number(await slider.getAttribute('max')) - 2));

  const panel = page.locator('.panel-variables');
  await expect(panel.getByRole('img', { name: 'not set' })).toBeVisible();
  await expect(panel.locator('.shape-node.is-freed')).toHaveText(/2\s*freed/);
  await expect(page.getByText('was freed; next')).toBeVisible();

  const tip = await panel.locator('.data-arrows path').evaluate((path: SVGPathElement) => {
    const end = path.getPointAtLength(path.getTotalLength());
    return end.matrixTransform(path.getScreenCTM()).x;
  });
  const cell = await panel.locator('.array-cell', { hasText: '7' }).boundingBox();
  expect(tip).toBeGreaterThan(cell.x);
  expect(tip).toBeLessThan(cell.x + cell.width);

  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});

const TWO_TABLES = `#include <stdlib.h>
struct Node { int key; struct Node *next; };
void put(struct Node **table, int key) {
  struct Node *node = malloc(sizeof *node);
  *node = (struct Node){key, table[key % 2]};
  table[key % 2] = node;
}
int main(void) {
  struct Node *table[2] = {NULL, NULL}, *other[2] = {NULL, NULL};
  for (int key = 0; key < 4; key++) put(table, key);
  for (int key = 4; key < 8; key++) put(other, key);
  return 0;
}`;

test('two tables that have one name in two frames are told apart', SWEEP, async ({ page }) => {
  await runC(page, TWO_TABLES);
  await buttonNamed(page, 'Go to end').click();
  while ((await page.locator('.frame').count()) < 2) await buttonNamed(page, 'Step back').click();
  await expect(page.locator('.shape-key b')).toHaveText(['table in main', 'table']);
});
