import { exerciseEngine, passExercise } from './answer-exercise.ts';
import { expect, test } from './fixtures.ts';
import { LESSONS } from './site-pages.ts';

const WAYS = {
  keys: {
    device: {},
    async press(target) {
      await target.focus();
      await expect(target).toBeFocused();
      await target.page().keyboard.press('Space');
    },
  },
  taps: {
    device: { hasTouch: true, viewport: { width: 360, height: 640 } },
    press: (target) => target.tap(),
  },
};

for (const [way, { device, press }] of Object.entries(WAYS)) {
  test.describe(way, () => {
    test.use({ ...device, reducedMotion: 'reduce' });

    test(`the whole course is completed by ${way} alone`, async ({ page }) => {
      test.setTimeout(1_200_000);
      const { exerciseIds } = await exerciseEngine();
      expect(exerciseIds().length).toBeGreaterThanOrEqual(60);
      for (const lesson of LESSONS) {
        await page.goto(lesson);
        const ids = exerciseIds(lesson.split('/')[1]);
        expect(ids.length, lesson).toBeGreaterThanOrEqual(4);
        await expect(page.getByRole('main').getByRole('group', { name: /^Exercise/ })).toHaveCount(
          ids.length,
        );
        for (const id of ids) await test.step(id, () => passExercise(page, id, { press }));
      }
      await page.goto('');
      await expect(page.getByRole('main').getByText('Done', { exact: true })).toHaveCount(13);
    });
  });
}
