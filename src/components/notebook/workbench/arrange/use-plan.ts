import { createContext, type JSX, type RefObject } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PanelName } from '../../../player/panels.ts';
import type { Size, Wants } from '../../../views/room.ts';
import { type PhonePlan, phonePlanFor } from './phone-plan.ts';
import { cellSizeFor, type Plan, planFor, TOOLBAR } from './plan.ts';
import type { Texts } from './text-wants.ts';
import { type Tile, tilesOf, type WantsByName } from './tiles.ts';

/** What the workbench and its player's stage tell each other. */
export interface Planned {
  readonly plan: Plan | PhonePlan | null;
  readonly wants: WantsByName;
  onWants(name: string, wants: Wants): void;
  onPanels(names: readonly PanelName[]): void;
}

export const PlannedContext = createContext<Planned | null>(null);

interface Surroundings {
  readonly own: Size;
  readonly window: Size;
  readonly isPhone: boolean;
  readonly isProjecting: boolean;
  /** It has all of a frame or of the screen, and cannot grow. */
  readonly isFixed: boolean;
}

/** How many pixels there are now to one at the usual size of type, as in full screen. */
export const typeScale = (): number =>
  Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

/** From this width, a page's toolbar has room for its player's too. */
const LIFTED_FROM = 1200;

export const rem = (pixels: number): string => `${pixels / 16}rem`;

function surroundingsOf(holder: HTMLElement): Surroundings {
  const scale = typeScale();
  const root = document.documentElement;
  const isPhone = matchMedia('(width < 40rem)').matches;
  const isProjecting = holder.hasAttribute('data-projecting');
  const padding = isProjecting ? 16 : 0;
  const window = { width: root.clientWidth / scale - 48, height: root.clientHeight / scale - 16 };
  const width = holder.clientWidth / scale - padding;
  // On a phone the workbench is as tall as its plan makes it, so the screen is the room.
  const height = isPhone ? window.height + 12 - padding : holder.clientHeight / scale - padding;
  const isFixed = isProjecting || root.hasAttribute('data-embedded');
  return { own: { width, height }, window, isPhone, isProjecting, isFixed };
}

/** Measured when the workbench or the window changes size, and never for a step. */
function useSurroundings(holder: RefObject<HTMLElement>, isActive: boolean): Surroundings | null {
  const [found, setFound] = useState<Surroundings | null>(null);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element || !isActive) return;
    let frame = 0;
    function measure(): void {
      const now = surroundingsOf(element as HTMLElement);
      setFound((old) => (JSON.stringify(old) === JSON.stringify(now) ? old : now));
    }
    // A plan may resize the workbench, which an observer must not do while it is reporting.
    function measureSoon(): void {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    }
    measure();
    const observer = new ResizeObserver(measureSoon);
    observer.observe(element);
    addEventListener('resize', measureSoon);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      removeEventListener('resize', measureSoon);
    };
  }, [isActive]);
  return found;
}

function attributesOf(plan: Plan | PhonePlan, type: number, size: Size | null, isLifted: boolean) {
  const lengths =
    plan.kind === 'column'
      ? {
          '--code-height': plan.editor,
          '--output-height': plan.output,
          '--stage-height': plan.stage,
        }
      : {
          '--text-width': plan.text.width,
          '--text-height': plan.text.height,
          '--output-width': plan.output.width,
          '--output-height': plan.output.height,
          '--editor-text': type,
          ...(size && { '--wide': size.width, '--cell-height': size.height }),
        };
  const traits =
    plan.kind === 'column'
      ? [
          plan.isOutputLast && 'output-last',
          plan.isLong && 'long',
          plan.isOutputBare && 'bare-output',
        ]
      : [plan.isAbreast && 'abreast', isLifted && plan.kind !== 'above' && 'lifted'];
  return {
    'data-plan': [plan.kind, ...traits].filter(Boolean).join(' '),
    style: Object.entries(lengths)
      .map(([name, pixels]) => `${name}:${rem(pixels)}`)
      .join(';'),
  };
}

function typeIn({ window, isProjecting }: Surroundings): number {
  if (isProjecting && window.width > 900) return 14;
  return window.width > 1450 ? 14 : 13;
}

/** Plans a workbench from its whole run. `texts` is null while there is no run to show. */
export function usePlan(
  holder: RefObject<HTMLElement>,
  texts: Texts | null,
  isPage: boolean,
): { planned: Planned; attributes: JSX.HTMLAttributes<HTMLDivElement> } {
  const around = useSurroundings(holder, !!texts);
  const [wants, setWants] = useState<WantsByName>({});
  const [names, onPanels] = useState<readonly PanelName[]>([]);
  const onWants = useCallback(
    (name: string, wanted: Wants) => setWants((old) => ({ ...old, [name]: wanted })),
    [],
  );

  return useMemo(() => {
    const idle = { planned: { plan: null, wants, onWants, onPanels }, attributes: {} };
    if (!texts || !around) return idle;
    const tiles: Tile[] = tilesOf(names, wants);
    const type = typeIn(around);
    const { own, window, isPhone, isFixed } = around;
    const size = isPage || isFixed || isPhone ? null : cellSizeFor(window, tiles, texts, type);
    const isLifted = isPage && !isFixed && own.width >= LIFTED_FROM;
    // A phone's full screen is hardly taller than its page, so it scrolls as the page does.
    const plan = isPhone
      ? phonePlanFor(own, tiles, texts, type, isFixed && !around.isProjecting)
      : planFor(size ?? own, tiles, texts, type, isLifted ? 0 : TOOLBAR);
    return {
      planned: { ...idle.planned, plan },
      attributes: attributesOf(plan, type, size, isLifted),
    };
  }, [around, texts, wants, names]);
}
