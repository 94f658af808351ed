import type { JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { LendingContext } from '../lending.ts';
import { changedPlaces, type Moment, placeKey } from '../moment.ts';
import { Slot, Unset } from '../Slot.tsx';
import { Arrows } from './Arrows.tsx';
import { activityAt } from './activity.ts';
import { chipNameWidth } from './arrange.ts';
import { axesOf } from './axes.ts';
import { BoxBlock } from './BoxBlock.tsx';
import { compose, type ShownItem } from './compose.ts';
import { GridBlock } from './GridBlock.tsx';
import { messages } from './messages.ts';
import { placed, rem } from './place.ts';
import { RowBlock } from './RowBlock.tsx';
import type { End } from './scene.ts';
import type { Shares } from './share-room.ts';
import type { Study } from './study.ts';

interface SheetProps {
  study: Study;
  shares: Shares;
  /** It stands this much higher, under a picture that needs less than its share just now. */
  raised?: number;
  step: number;
  moment: Moment;
}

/** The scopes, each with its plain variables beside its name, and its arrays and boxes below. */
export function Sheet({ study, shares, raised = 0, step, moment: whole }: SheetProps): JSX.Element {
  const { sheet, picture } = shares;
  const lending = useContext(LendingContext);
  // A picture at the sheet's side needs the panel's whole height.
  const isLast = !picture || sheet.y > picture.y;
  // A sheet that runs on under the panel's foot has no room of the panel's to lend.
  const lends = !!lending && isLast && sheet.y + sheet.height <= lending.height;
  const composed = compose(study, shares.plan, step, whole, lends, raised);
  const { moment, scene, aims, scopes, fold, lent, links, boxes } = composed;
  useLayoutEffect(() => {
    lending?.lend(lent);
    return () => lending?.lend(0);
  }, [lending, lent]);
  const activity = activityAt(study, step, moment, scene);
  const changed = moment.snapshot.kind === 'call' ? null : changedPlaces(moment);
  if (scopes.length === 0 && !picture) return <p class="panel-empty">{messages.empty}</p>;

  const away = new Set<End['to']>(
    scopes.flatMap(({ isAway, items }) => (isAway ? items.map(({ item }) => item) : [])),
  );

  function drawItem({ item, block, rect }: ShownItem, isAway: boolean): JSX.Element {
    const { form, role, left, top, cellWidth, cellHeight, font, margin, indexHeight, keyWidth } =
      block;
    const props = { moment, item, block, activity, aims: aims.get(item) };
    const lengths = {
      left,
      top,
      wide: cellWidth,
      tall: cellHeight,
      font,
      margin,
      index: indexHeight,
      keys: keyWidth,
    };
    const sizes = Object.entries(lengths).map(([name, length]) => `--${name}:${rem(length)}`);
    const { object } = item;
    return (
      <div
        key={item.slot}
        class={`data-block is-${form} holds-${role ?? object?.shape ?? 'string'}${left ? ' is-beside' : ''}${item.memory?.isDead ? ' is-freed' : ''}`}
        style={placed(rect) + sizes.join(';')}
        data-object={object?.id}
      >
        {form === 'box' ? (
          <BoxBlock {...props} isLed={({ to }) => !('links' in to) || away.has(to) === isAway} />
        ) : form === 'grid' && object?.shape === 'array' ? (
          <GridBlock {...props} axes={axesOf(study, moment.snapshot, item, props.aims)} />
        ) : (
          <RowBlock {...props} />
        )}
      </div>
    );
  }

  return (
    <div
      class="data-sheet"
      style={placed({ ...sheet, y: sheet.y - raised, height: sheet.height + raised - lent })}
    >
      {scopes.map(({ key, scope, rect, chips, items, isAway }) => (
        <div
          key={key}
          class={`data-scope ${scope.isRunning ? 'is-current' : 'is-waiting'}`}
          style={placed(rect)}
        >
          <p class="data-scope-name">
            {scope.name || (moment.language === 'c' ? messages.globals : messages.topLevel)}
            <span class="visually-hidden">
              , {scope.isRunning ? messages.running : messages.waiting}
            </span>
          </p>
          {chips.map(({ name, place, text, look, rect }) => (
            <p
              key={name}
              class={look ? `data-chip is-boxed is-${look}` : 'data-chip'}
              style={placed(rect)}
            >
              <span class="slot-name" style={look && `width:${rem(chipNameWidth(name))}`}>
                {name}=
              </span>
              <Slot
                place={place}
                name={name}
                isChanged={name !== 'this' && changed?.has(placeKey(place))}
              >
                {text === '?' ? <Unset /> : text}
              </Slot>
            </p>
          ))}
          {items.map((item) => drawItem(item, isAway))}
        </div>
      ))}
      {fold !== null && (
        <p class="data-fold" style={`top:${rem(fold)}`} aria-hidden="true">
          {messages.notInUse}
        </p>
      )}
      {links.length > 0 && <Arrows links={links} boxes={boxes} />}
    </div>
  );
}
