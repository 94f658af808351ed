import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PanelName } from '../../../player/panels.ts';
import type { ArrangerProps } from '../../../player/player-props.ts';
import { TileRoom } from '../../../views/fit.ts';
import { type Lending, LendingContext } from '../../../views/lending.ts';
import { OnWants, type Size } from '../../../views/room.ts';
import { GAP } from './plan.ts';
import { type Rect, splitterOf } from './split.ts';
import { HEAD, NARROW, narrowed, type Tile, tilesOf } from './tiles.ts';
import { type Planned, PlannedContext, rem, typeScale } from './use-plan.ts';
import './arranged.css';

/** The stage, and how far down the player it starts. */
type Stage = Omit<Rect, 'left'>;

const LOW = 260;
const NARROW_STACK = 150;
const STACK_SHARE = 0.36;

function placesOn(
  stage: Stage,
  tiles: readonly Tile[],
  plan: Planned['plan'],
): Map<PanelName, Rect> {
  const { width, height } = stage;
  if (plan?.kind === 'column' && plan.picture && tiles.length > 1) {
    const top = Math.min(plan.picture, height);
    const upper = { left: 0, top: 0, width, height: top };
    const lower = { ...upper, top, height: height - top };
    return new Map(tiles.map(({ name }) => [name, name === 'stack' ? lower : upper]));
  }
  // On a phone on its side neither can be whole, and the picture has the more need of width.
  if (plan?.kind === 'beside' && width < NARROW && height < LOW && tiles.length > 1) {
    const left = width - Math.max(NARROW_STACK, width * STACK_SHARE);
    const picture = { left: 0, top: 0, width: left, height };
    const stack = { ...picture, left, width: width - left };
    return new Map(tiles.map(({ name }) => [name, name === 'stack' ? stack : picture]));
  }
  const corner =
    plan?.kind === 'corner'
      ? {
          width: plan.text.width + GAP,
          height: Math.max(0, plan.text.height + GAP - stage.top - 1),
        }
      : undefined;
  const cell = Math.max(4, width / (tiles.length > 3 ? 100 : 200));
  return splitterOf(tiles, stage, cell)(stage, corner).places();
}

/** Gives each panel the part of the stage in which, together, they show the most. */
export function ArrangedStage({ panels: given, chosen, draw }: ArrangerProps): JSX.Element {
  // The memory view shows the frames too, so its tab gives it the whole stage.
  const panels = chosen === 'memory' ? [chosen] : given;
  const { plan, wants, onWants, onPanels } = useContext(PlannedContext) as Planned;
  const element = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage | null>(null);
  useLayoutEffect(() => onPanels(panels), [panels.join()]);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    function measure(): void {
      const scale = typeScale();
      const [width, height, top] = [box.clientWidth, box.clientHeight, box.offsetTop].map(
        (pixels) => pixels / scale,
      );
      if (width > 0) setStage({ width, height: Math.max(1, height), top });
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, [plan]);

  const tiles = useMemo(() => {
    if (!stage) return [];
    const share = (length: number, side: keyof Size): string => `${(100 * length) / stage[side]}%`;
    const all = tilesOf(panels, wants);
    const offered = stage.width < NARROW || plan?.kind === 'column' ? narrowed(all) : all;
    const places = placesOn(stage, offered, plan);
    return panels
      .filter((name) => offered.some((tile) => tile.name === name))
      .map((name) => {
        const place = places.get(name);
        // A panel with no place is still drawn, unseen, so that it says what the next run wants.
        if (!place) return { name, room: stage, style: 'display:none' };
        const { left, top, width, height } = place;
        const room = { width, height: height - HEAD };
        return {
          name,
          room,
          style: `left:${share(left, 'width')};top:${share(top, 'height')};width:${share(width, 'width')};--tile-height:${share(height, 'height')}`,
        };
      });
  }, [stage?.width, stage?.height, stage?.top, panels.join(), wants, plan]);

  const lending = useMemo((): Lending | null => {
    const data = tiles.find(({ name }) => name === 'variables');
    if (plan?.kind !== 'column' || !plan.isLong || !plan.picture || tiles.length < 2 || !data)
      return null;
    // Only the two tiles change, so a step need not draw the stage again.
    function lend(pixels: number): void {
      for (const tile of element.current?.children ?? [])
        (tile as HTMLElement).style.setProperty('--lent', rem(pixels));
    }
    return { height: data.room.height, lend };
  }, [tiles]);

  return (
    <div ref={element} class="stage is-arranged" data-chosen={chosen}>
      <OnWants.Provider value={onWants}>
        <LendingContext.Provider value={lending}>
          {tiles.map(({ name, room, style }) => (
            <div key={name} class="stage-tile" data-tile={name} style={style}>
              <TileRoom.Provider value={room}>{draw(name)}</TileRoom.Provider>
            </div>
          ))}
        </LendingContext.Provider>
      </OnWants.Provider>
    </div>
  );
}
