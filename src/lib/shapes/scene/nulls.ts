// A list's places for null, at the ends of each row, and the links that lead there.
import type { Snapshot } from '../../trace/timeline.ts';
import type { Value } from '../../trace/values.ts';
import type { Fit } from '../layout/fit.ts';
import { type Box, isWithin } from '../layout/geometry.ts';
import { listGap } from '../layout/list.ts';
import { endOf, type Role, type ShapeNode } from '../structure.ts';
import type { Stage, Wire } from './wires.ts';

/** By its `y`, the left and right edges of each row, whether in view or not. */
export type RowEnds = ReadonlyMap<number, readonly [number, number]>;

const MOST_FIELDS = 16;

export class Nulls {
  /** Those that anything points at, by their row and end. */
  readonly used = new Map<string, Box>();
  private readonly fit: Fit;
  private readonly rows: RowEnds;

  constructor(fit: Fit, rows: RowEnds) {
    this.fit = fit;
    this.rows = rows;
  }

  /** The place at the left (-1) or the right (1) of a node's row. It may be out of view. */
  private at({ y }: Box, side: number): Box {
    const { metrics } = this.fit.layout;
    const last = (this.rows.get(y) as [number, number])[side < 0 ? 0 : 1];
    const x = last + side * (listGap(metrics) + metrics.nullWidth / 2);
    const place = this.used.get(`${y} ${side}`) ?? { x, y, width: metrics.nullWidth, height: 20 };
    if (isWithin(place, this.fit.view)) this.used.set(`${y} ${side}`, place);
    return place;
  }

  /** The place at the end of its row that a node is nearer to. */
  near(box: Box): Box {
    const [first, last] = this.rows.get(box.y) as [number, number];
    return this.at(box, this.fit.layout.hasLeftNull && box.x - first < last - box.x ? -1 : 1);
  }

  wires({ shown }: Stage, snapshot: Snapshot): Wire[] {
    const { structure, layout } = this.fit;
    const fields: [Wire['field'], Role][] = [[structure.fields[0], 'main']];
    if (structure.back !== undefined) fields.push([structure.back, 'back']);

    const isEmpty = (value: Value): boolean =>
      value === null || (value === undefined && !structure.hasUnset);

    const wiresFrom = (from: ShapeNode, box: Box): Wire[] => {
      const object = snapshot.object({ ref: from.object as number });
      const isUsual = (field: Value): boolean => object.get(field) === endOf(structure);
      // A field that a constructor has yet to make is no end.
      const isMade = (field: Value): boolean =>
        object.entries(0, MOST_FIELDS).some(({ key }) => key === field);
      const empty = fields.filter(
        ([field]) => isUsual(field) || (isEmpty(object.get(field)) && isMade(field)),
      );
      const [first, last] = this.rows.get(box.y) as [number, number];
      const isAtEnd = (side: number) =>
        side > 0
          ? box.x + box.width / 2 === last
          : box.x - box.width / 2 === first && layout.hasLeftNull;
      return empty.map(([field, role]) => {
        const usual = role === 'main' ? 1 : -1;
        const sides = empty.length > 1 ? [usual] : [usual, -usual];
        const side = isUsual(field) && sides.find(isAtEnd);
        const wire = { from, links: [], role, field, label: '' };
        const place = side && this.at(box, side);
        if (!side || !place || !isWithin(place, this.fit.view)) {
          // It leaves the middle of the foot to another sign, or to the line from a tag under it.
          const aside = fields.length > 1 || layout.tagsUnder !== undefined ? 9 : 0;
          const [x, y] = [box.x + usual * aside, box.y + box.height / 2];
          return {
            ...wire,
            points: [
              { x, y },
              { x, y: y + 7 },
            ],
            end: 'ground',
          };
        }
        const y = box.y - (fields.length > 1 ? 5 * side : 0);
        const points = [box.x + (side * box.width) / 2, place.x - (side * place.width) / 2].map(
          (x) => ({ x, y }),
        );
        return { ...wire, points, end: 'arrow' };
      });
    };
    /** An empty cell of an array of heads has its ground sign at its side, where its list will start. */
    const wiresFromCell = (from: ShapeNode, { x, y, width }: Box): Wire[] => {
      const { cell } = from;
      if (!cell || !isEmpty(snapshot.object({ ref: cell.object }).get(cell.key))) return [];
      const points = [0, 7].map((far) => ({ x: x + width / 2 + far, y }));
      return [
        {
          from,
          links: [],
          role: 'main',
          field: structure.fields[0],
          label: '',
          points,
          end: 'ground',
        },
      ];
    };
    return [...shown].flatMap(([node, box]) =>
      (node.object === null ? wiresFromCell : wiresFrom)(node, box),
    );
  }
}
