import { InputError } from '../../../lib/common/input-error.ts';
import type { SourceFile } from '../../../lib/trace/run.ts';
import { linesOf, REGION_MARKER } from '../../views/code/code-file.ts';

/** The indices of the lines inside `#region NAME`, without the markers of regions within it. */
export function regionLines({ name, text }: SourceFile, region: string): number[] {
  const open: string[] = [];
  const names = new Set<string>();
  const inside: number[] = [];
  linesOf(text).forEach((line, index) => {
    const [marker, isEnd, opened] = REGION_MARKER.exec(line) ?? [];
    if (!marker) {
      if (open.includes(region)) inside.push(index);
    } else if (isEnd) {
      open.pop();
    } else {
      open.push(opened.trim());
      names.add(opened.trim());
    }
  });
  if (open.length > 0) throw new InputError(`In ${name}, the region "${open[0]}" never ends.`);
  if (inside.length === 0) {
    throw new InputError(
      `${name} has no region "${region}". It has: ${[...names].join(', ') || 'none'}.`,
    );
  }
  return inside;
}
