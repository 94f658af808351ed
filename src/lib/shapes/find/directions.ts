// Which field is left and which is forward, told without reading their names.

import { count } from '../../common/collections.ts';
import { isRef, type Value } from '../../trace/values.ts';
import { isInstance, keysOf, type Life } from '../history.ts';
import type { Link, Structure } from '../structure.ts';
import type { Run } from './labels.ts';
import { isScalar } from './nested.ts';

const MOST_HEADS = 100;

/**
 * Fields in the order in which the program gives them. If nodes get them only as children arrive,
 * that order is chance, and the side with the smaller values is the left.
 */
export function leftToRight(
  order: readonly Value[],
  fields: readonly Value[],
  members: readonly Life[],
): Value[] {
  const ordered = order.filter((field) => fields.includes(field));
  const [first, second] = ordered;
  const hasBoth = (life: Life) => keysOf(life).includes(first) && keysOf(life).includes(second);
  if (ordered.length !== 2 || members.every(hasBoth)) return ordered;
  const both = members.filter(hasBoth);
  const isTurned = (life: Life) => keysOf(life).indexOf(first) > keysOf(life).indexOf(second);
  const usual = 2 * count(both, isTurned) > both.length ? [second, first] : ordered;
  const isLiteral = ({ writes, start }: Life) =>
    count(writes, ({ key, step }) => step === start && ordered.includes(key)) === 2;
  if (both.some(isLiteral)) return usual;
  const byId = new Map(members.map((life) => [life.id, life]));
  const firstValue = (life?: Life) => life?.writes.find(({ value }) => isScalar(value))?.value;
  const isLarger = members.flatMap((life) =>
    life.writes.flatMap(({ key, value }) => {
      const [own, child] = [
        firstValue(life),
        isRef(value) ? firstValue(byId.get(value.ref)) : undefined,
      ];
      if (own == null || child == null || !ordered.includes(key)) return [];
      return child > own === (key === first);
    }),
  );
  const share = count(isLarger, Boolean) / isLarger.length;
  return share > 0.75 ? [second, first] : share < 0.25 ? ordered : usual;
}

/** A list's own object names its head first, and nothing comes before a head. */
export function forwardField(
  { history, recording }: Run,
  pair: readonly Value[],
  links: readonly Link[],
  nodeOf: Structure['nodeOf'],
): Value {
  for (const life of history.lives) {
    if (!isInstance(life) || nodeOf({ ref: life.id })) continue;
    const field = keysOf(life).find((key) =>
      life.writes.some((write) => write.key === key && nodeOf(write.value)),
    );
    if (field === undefined) continue;
    const last = Math.min(life.end, history.until) - 1;
    const votes = [0.25, 0.5, 0.75, 1].flatMap((part) => {
      const snapshot = recording.at(Math.round(life.start + part * (last - life.start)));
      const head = snapshot.object({ ref: life.id }).get(field);
      const open = isRef(head)
        ? pair.filter((each) => snapshot.object(head).get(each) != null)
        : [];
      return open.length === 1 ? open : [];
    });
    if (votes.length > 0) return votes[0];
  }
  // So with an array of heads, if each node that is put in it leads on by the same field.
  for (const life of history.lives) {
    const written = life.shape === 'array' && life.writes.filter(({ value }) => nodeOf(value));
    // A cell that is written only once may as well be one of a list of all the nodes.
    if (!written || new Set(written.map(({ key }) => key)).size === written.length) continue;
    const votes = new Set(
      written
        .slice(0, MOST_HEADS)
        .flatMap(({ step, value }) =>
          isRef(value)
            ? pair.filter((each) => recording.at(step).object(value).get(each) != null)
            : [],
        ),
    );
    if (votes.size === 1) return [...votes][0];
  }
  // Otherwise it grows forwards, and a new node first points back at the one made before it.
  const lead = (field: Value) =>
    -count(
      links,
      (link) =>
        link.to.index === link.from.index - 1 &&
        link === link.from.out.find((first) => first.field === field && first.to !== first.from),
    );
  return pair.toSorted((a, b) => lead(b) - lead(a))[0];
}
