import type { Browser } from '@playwright/test';
import { withBuiltSite } from './built-site.ts';
import { figure, median, type Row } from './harness.ts';
import { timeSteps } from './time-steps.ts';

const STEPS = 30;
const TWO_FRAMES = 1000 / 30;

/** A random walk inside one call, so that all of it is lit. */
const walk = (strokes: number, colour: string): string => `const turtle = require('turtle');
function walk() {
  for (let i = 0; i < ${strokes}; i++) {
    turtle.penColor(${colour});
    turtle.goTo(turtle.xcor() + Math.random() * 10 - 5, turtle.ycor() + Math.random() * 10 - 5);
  }
}
walk();`;

/** The time of a step near the end of the run. */
async function measure(browser: Browser, site: string, source: string): Promise<number> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(120_000);
  await page.goto(`${site}run/#code=${encodeURIComponent(source)}&py=js`);
  await page.locator('svg.drawing').waitFor();
  // A run that a limit cut short would be too easy.
  await page.getByRole('status').getByText('Finished').first().waitFor();
  const slider = page.getByRole('slider', { name: 'Step' });
  await slider.fill(String(Number(await slider.getAttribute('max')) - 2 * STEPS));
  const times = await page.getByRole('button', { name: 'Step forward' }).evaluate(timeSteps, STEPS);
  await page.close();
  return median(times);
}

export default function drawing(): Promise<Row[]> {
  return withBuiltSite(async (browser, site) => {
    const baseline = await measure(browser, site, walk(100, "'black'"));
    const rows: Row[] = [];
    for (const [name, colour] of [
      ['in one colour', "'black'"],
      ['each of its own colour', 'Math.random(), Math.random(), Math.random()'],
    ]) {
      const time = await measure(browser, site, walk(100_000, colour));
      rows.push({
        what: `A step on screen with 100,000 strokes lit, ${name}`,
        ours: `${figure(time)} ms`,
        baseline: `100 strokes: ${figure(baseline)} ms`,
        ratio: `${figure(time / baseline)} times the time`,
        target: { text: 'within two frames', met: time <= TWO_FRAMES },
      });
    }
    return rows;
  });
}
