import { expect, test } from './fixtures.ts';
import { begin, cell, printed, run, write } from './notebook-page.ts';

// A browser runs promises' callbacks by another route than Node does, on a stack of their own.
const PROGRAM = `const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
async function main() {
  await new Promise((go) => setTimeout(go, 60000));
  require('assert').ok(true);
  console.log(depth(990), (1234.5).toLocaleString(), new Date().toLocaleTimeString());
}
main();`;

test.use({ locale: 'de-DE', timezoneId: 'Asia/Tokyo' });

test('async code recurses as deep as any, and knows nothing of the reader’s place', async ({
  page,
}) => {
  await begin(page, '');
  await write(page, 1, PROGRAM);
  await run(page, 1);
  await expect(printed(page, 1)).toContainText('990 1,234.5 12:01:00 AM');

  await write(page, 1, 'Promise.reject(new Error("lost"));');
  await run(page, 1);
  await expect(cell(page, 1).getByRole('alert')).toContainText('nothing handled it');
});
