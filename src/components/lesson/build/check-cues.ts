import { InputError, messageOf } from '../../../lib/common/input-error.ts';
import { type Cue, setsPlayer } from '../../../lib/course/cue.ts';
import type { Lesson } from '../../../lib/course/lesson.ts';
import { STEP_SIZES } from '../../player/stepper.ts';
import type { FigureSource } from '../figure.ts';
import { checkLandmark, subjectAtBuild } from './run-at-build.ts';

function checkAmong(what: string, name: string | undefined, known: readonly string[]): void {
  if (name === undefined || known.includes(name)) return;
  throw new InputError(`The figure has no ${what} "${name}". It has: ${known.join(', ')}.`);
}

/** Throws where a cue asks a player for a field, a tab or a step that it lacks. */
export async function checkCue(
  cue: Cue,
  source: FigureSource,
  panels: readonly string[],
): Promise<void> {
  if (!setsPlayer(cue)) return;
  try {
    const { fields, defaultInput } = await subjectAtBuild(source);
    const keys = fields.map(({ key }) => key);
    for (const key of Object.keys(cue.input ?? {})) checkAmong('field', key, keys);
    checkAmong('tab', cue.tab, panels);
    checkAmong('size of step', cue.by, STEP_SIZES);
    const input = { ...(source.input ?? defaultInput), ...cue.input };
    await checkLandmark({ ...source, input }, cue.at ?? 'start');
  } catch (error) {
    throw new InputError(`In the cue "${cue.text}": ${messageOf(error)}`);
  }
}

/** The cues that name one figure of the page at `pathname`. */
export function cuesFor(lessons: readonly Lesson[], pathname: string, id: string): Cue[] {
  const lesson = lessons.find(({ slug }) => pathname.split('/').includes(slug));
  return lesson?.guide.projector.filter(({ figure }) => figure === id) ?? [];
}
