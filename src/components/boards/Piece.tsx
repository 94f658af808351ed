import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export type Spot = readonly [x: number, y: number];

interface PieceProps {
  at: Spot;
  /** The spots to pass through on the way; a straight line without it. */
  via?: (from: Spot, to: Spot) => Spot[];
  class?: string;
  children: ComponentChildren;
}

const MILLISECONDS = 200;
const MILLISECONDS_A_TURN = 45;

const placed = ([x, y]: Spot): { transform: string } => ({ transform: `translate(${x}px,${y}px)` });

/** Something on a board that travels to its place. Where it rests depends on `at` alone. */
export function Piece({ at, via, class: name, children }: PieceProps): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const last = useRef(at);

  useLayoutEffect(() => {
    const from = last.current;
    last.current = at;
    if (from === at || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const turns = via?.(from, at) ?? [];
    const travel = group.current?.animate([from, ...turns, at].map(placed), {
      duration: MILLISECONDS + MILLISECONDS_A_TURN * turns.length,
      easing: 'ease-in-out',
    });
    return () => travel?.cancel();
  }, [at[0], at[1]]);

  return (
    <g ref={group} class={name} style={placed(at)}>
      {children}
    </g>
  );
}
