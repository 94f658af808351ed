import type { Recording } from '../../lib/trace/timeline.ts';
import { isRef } from '../../lib/trace/values.ts';
import { momentOf, showCall } from './moment.ts';
import { clip } from './words.ts';

/** A call as the tree labels it. A turtle that is handed down is the same in each, so it is left out. */
export function shortCall(recording: Recording, id: number): string {
  const { name, args, startStep } = recording.call(id);
  const snapshot = recording.at(startStep);
  const telling = args.filter((arg) => !isRef(arg) || !isTurtle(snapshot.object(arg)));
  const moment = momentOf(snapshot, recording.language);
  return clip(
    showCall(moment, name.replace('(anonymous)', 'ƒ'), telling, 22).replaceAll(', ', ','),
    30,
  );
}

const isTurtle = ({ shape, typeName }: { shape: string; typeName: string }): boolean =>
  shape === 'opaque' && typeName === 'Turtle';
