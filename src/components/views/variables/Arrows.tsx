import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Rect } from './arrange.ts';
import { type Link, pathOf, routeLinks } from './route.ts';

interface ArrowsProps {
  links: readonly Link[];
  /** Everything that an arrow must go round. */
  boxes: readonly Rect[];
}

export function Arrows({ links, boxes }: ArrowsProps): JSX.Element {
  const routes = useMemo(() => routeLinks(links, boxes), [JSON.stringify([links, boxes])]);
  return (
    <svg class="data-arrows" viewBox="0 0 16 16" aria-hidden="true">
      {routes.map((points) => (
        <path d={pathOf(points)} />
      ))}
    </svg>
  );
}
