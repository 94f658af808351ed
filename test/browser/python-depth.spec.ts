import { expect, SWEEP, test } from './fixtures.ts';
import { begin, cell, printed, run, write } from './notebook-page.ts';

const patiently = { timeout: 120_000 };
const RAISED = 'import functools, sys\nsys.setrecursionlimit(10 ** 6)\n';

const DEEP = `${RAISED}
class Link:
    def __init__(self, rest):
        self.rest = rest
    def length(self):
        return 1 + (self.rest.length() if self.rest else 0)
def chain(n):
    return Link(chain(n - 1)) if n else None
@functools.cache
def total(n):
    return n and n + total(n - 1)
def fall(n):
    return 1 / n + fall(n - 1)
try:
    fall(20000)
except ZeroDivisionError:
    print(chain(20000).length(), total(20000))`;

test('Python recurses as deep as it asks to, up to the cap', SWEEP, async ({ page }) => {
  test.setTimeout(300_000);
  await begin(page, '');
  await page.getByLabel('Language of this notebook').selectOption('Python');
  await write(page, 1, DEEP);
  await run(page, 1);
  await expect(printed(page, 1)).toHaveText('20000 200010000', patiently);

  await write(page, 1, `${RAISED}def down(n):\n    down(n - 1)\ndown(3)`);
  await run(page, 1);
  await expect(cell(page, 1).getByRole('alert')).toContainText('itself 50,000 times', patiently);
});
