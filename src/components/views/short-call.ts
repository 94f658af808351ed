import type { Recording } from '../../lib/trace/timeline.ts';
import { isRef } from '../../lib/trace/values.ts';
import { momentAt, showCall } from './moment.ts';
import { clip } from './words.ts';

/** A call as the tree labels it, less what is the same in each: a turtle, or a `self` with no fields. */
export function shortCall(recording: Recording, id: number): string {
  const { name, args, startStep } = recording.call(id);
  const snapshot = recording.at(startStep);
  const isMethod = snapshot.frame(snapshot.depth - 1).variables[0]?.name === 'self';
  const telling = args.filter((arg, position) => {
    const object = isRef(arg) && snapshot.object(arg);
    if (!object) return true;
    const isBareSelf = isMethod && position === 0 && object.shape === 'record' && object.size === 0;
    return !isBareSelf && !isTurtle(object);
  });
  const moment = momentAt(recording, startStep);
  return clip(
    showCall(moment, name.replace('(anonymous)', 'ƒ'), telling, 22).replaceAll(', ', ','),
    30,
  );
}

const isTurtle = ({ shape, typeName }: { shape: string; typeName: string }): boolean =>
  shape === 'opaque' && typeName === 'Turtle';
