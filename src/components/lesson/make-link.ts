import { figureFragment } from '../../lib/course/figure-link.ts';
import { withLanguage } from '../language/language.ts';
import { landmarkAt } from '../player/landmark-at.ts';
import { editIn } from '../player/live/edit-in.ts';
import type { InputField, RunResult } from '../player/live/subject.ts';
import type { View } from '../player/view.ts';
import type { FigureData } from './figure.ts';

/** The address of a figure of this page, as it is on screen. */
export function figureAddress(
  data: FigureData,
  fields: readonly InputField[],
  { step, hidden, size, tab }: View,
  result: RunResult,
): URL {
  const fragment = figureFragment(data.id, {
    at: data.kind === 'lockstep' ? step : landmarkAt(step, result.recording, result.story),
    input: Object.fromEntries(fields.map(({ key }) => [key, result.input[key]])),
    edit: editIn(result),
    hidden: [...hidden],
    size,
    tab,
  });
  return new URL(withLanguage(location.pathname + fragment));
}
