import { LINEAGE } from '../../../lib/arrays/paths.ts';
import { LOOP_OVER } from '../../../lib/arrays/source.ts';
import type { SourceFile } from '../../../lib/trace/run.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { isRef } from '../../../lib/trace/values.ts';

const STEPS_TRIED = 60;

/** Whether the Variables panel would show anything of a run that the stack panel does not. */
export function hasData(recording: Recording, files: readonly SourceFile[]): boolean {
  const last = recording.length - 1;
  const looped = files.flatMap(({ text }) =>
    text.split('\n').map((line) => LOOP_OVER.exec(line)?.[2]),
  );
  function showsData(step: number): boolean {
    const snapshot = recording.at(step);
    const { depth, globals } = snapshot;
    const own = depth > 0 ? snapshot.frame(depth - 1).variables : [];
    return [...globals, ...own].some(({ name, value }, at) => {
      const isGlobal = at < globals.length;
      if (isRef(value)) {
        const object = snapshot.object(value);
        const { shape, label, typeName } = object;
        if (typeName === 'pointer') return true;
        if (shape === 'function') return object.entries().some(({ key }) => key !== LINEAGE);
        // Such as `<module turtle>`, or a type.
        return shape !== 'opaque' || (isGlobal && !/^(<|typing\.)/.test(label));
      }
      const indexes = ({ text }: SourceFile) =>
        text.includes(`${name}[`) || text.includes(`${name}.charAt(`);
      return (
        isGlobal || (typeof value === 'string' && (looped.includes(name) || files.some(indexes)))
      );
    });
  }
  // Steps from end to end, and the ends of the first calls, when each has made all that it will.
  for (let at = 0; at < STEPS_TRIED; at++) {
    const end = at < recording.callCount && recording.call(at).endStep;
    if (showsData(Math.ceil(last - (at * last) / STEPS_TRIED)) || (end && showsData(end)))
      return true;
  }
  return false;
}
