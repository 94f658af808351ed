/** Sharp on a full-HD slide. A long tree may take more, so that its labels can be read. */
const USUAL_SIDE = 1600;
const LONGEST_SIDE = 4096;

/** How much to enlarge something of this size: by `least` or more, if there is room. */
export function scaleFor(width: number, height: number, least = 2): number {
  const side = Math.max(width, height);
  return Math.min(LONGEST_SIDE / side, Math.max(least, USUAL_SIDE / side));
}
