import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LANGUAGES } from '../../../lib/languages/languages.ts';
import { isPart, objectIn } from '../../../lib/pointers/pointee.ts';
import { routeTo } from '../../../lib/pointers/routes.ts';
import type { Fit } from '../../../lib/shapes/layout/fit.ts';
import { type Side, sceneMaker } from '../../../lib/shapes/scene/scene.ts';
import { endOf } from '../../../lib/shapes/structure.ts';
import { type Pointers, scopesOf } from '../../../lib/shapes/tags.ts';
import { isRef } from '../../../lib/trace/values.ts';
import type { Moment } from '../moment.ts';
import { nameObject } from '../name-object.ts';
import { Slot } from '../Slot.tsx';
import { describeScene } from './describe.ts';
import { Lines } from './Lines.tsx';
import { messages } from './messages.ts';
import { lookOf, Node } from './Node.tsx';
import { placed, rem } from './placing.ts';
import { readScene } from './reading.ts';

interface PictureProps {
  fit: Fit;
  step: number;
  moment: Moment;
  pointers: Pointers;
}

const WAYS: Record<Side, readonly [number, number]> = {
  left: [-2, 0],
  up: [0, -2],
  down: [0, 2],
  right: [2, 0],
};

/** In C a field is reached through a pointer or not, and a waiting frame's name will do. */
function nameHolder(moment: Moment, id: number): string | null | undefined {
  if (moment.language !== 'c') return nameObject(moment, id);
  const { snapshot } = moment;
  const route = routeTo(snapshot, id);
  // A pointer to the first struct of an array leads to the array too, but is no name for it.
  const first = objectIn(snapshot, snapshot.object({ ref: id }).get(0));
  if (first && isPart(snapshot.object({ ref: id }), 0, first) && /^\w+$/.test(route?.code ?? '')) {
    const variables = scopesOf(snapshot).toReversed().flat();
    const oldest = variables.find(({ value }) => isRef(value) && value.ref === id);
    if (oldest && oldest.name !== route?.code) return oldest.name;
  }
  return route?.hiddenIn ? messages.inFunction(route.code, route.hiddenIn) : route?.code;
}

/** One list, tree or graph, with its key, and the ways to look at what is out of view. */
export function Picture({ fit, step, moment, pointers }: PictureProps): JSX.Element {
  const { structure, view, layout, follows, keyHeight } = fit;
  const { metrics } = layout;
  const sceneAt = useMemo(() => sceneMaker(fit), [fit]);
  // Looking elsewhere lasts until the next step, which is back at the action.
  const [looked, setLooked] = useState({ moment, x: 0, y: 0 });
  const pan = looked.moment === moment ? looked : { x: 0, y: 0 };
  const scene = sceneAt(step, moment.snapshot, pointers, pan);
  const reading = readScene(fit, step, moment, pointers);
  const nothing = LANGUAGES[moment.language].values.scalar(endOf(structure));
  const title = structure.holder === undefined ? null : nameHolder(moment, structure.holder);
  const isEmpty = scene.nodes.size === 0;
  const cells =
    structure.omitsCells &&
    !isEmpty &&
    messages.someCells(
      structure.chains?.length ?? 0,
      moment.snapshot.object({ ref: structure.holder as number }).size,
    );
  const seen = new Map<string, number>();

  return (
    <figure
      class={`shape is-${structure.kind}`}
      aria-label={structure.chains ? messages.heads : messages.kinds[structure.kind]}
      style={`width:${rem(view.width)};height:${rem(fit.height)};--font:${rem(metrics.font)};--small:${rem(metrics.smallFont)};--corner:${rem(metrics.corner)}`}
    >
      <div class="shape-view" style={`height:${rem(view.height)}`}>
        <Lines
          scene={scene}
          reading={reading}
          view={view}
          corner={metrics.corner}
          turns={structure.kind === 'list'}
        />
        {[...scene.nodes].map(([node, box]) => (
          <Node key={node.index} look={lookOf(structure, node, box, reading, metrics)} />
        ))}
        {scene.nulls.map((box) => (
          <span key={`null ${box.x} ${box.y}`} class="shape-null" style={placed(box)}>
            {nothing}
          </span>
        ))}
        {scene.ellipses.map((box) => (
          <span key={`dots ${box.x} ${box.y}`} class="shape-null" style={placed(box)}>
            …
          </span>
        ))}
        {[...scene.labels].map(([wire, box]) => (
          <span
            key={`label ${box.x} ${box.y}`}
            class={reading.isNew(wire) ? 'shape-label is-changed' : 'shape-label'}
            style={placed(box)}
          >
            {wire.label}
          </span>
        ))}
        {scene.tags.map(({ name, place, owner, box }) => {
          // A recursion's newest tag takes over from none, so it is the count that tells them apart.
          seen.set(name, (seen.get(name) ?? 0) + 1);
          return (
            <span
              key={`tag ${name} ${seen.get(name)}`}
              class={`shape-tag is-${owner}${reading.isChanged(place) ? ' is-changed' : ''}`}
              style={placed(box)}
            >
              <Slot place={place} name={name}>
                {name}
              </Slot>
            </span>
          );
        })}
      </div>
      {follows && (
        <p class="shape-beyond">
          {(Object.keys(WAYS) as Side[]).map((side) => {
            const { count, tags } = scene.beyond[side];
            const [x, y] = WAYS[side];
            return (
              count > 0 && (
                <button
                  key={side}
                  type="button"
                  class={`shape-more is-${side}`}
                  title={messages.look[side]}
                  onClick={() => setLooked({ moment, x: pan.x + x, y: pan.y + y })}
                >
                  {messages.arrows[side]} {messages.more(count)}
                  {tags.length > 0 && (
                    <code> {[...new Set(tags.map(({ name }) => name).reverse())].join(' ')}</code>
                  )}
                </button>
              )
            );
          })}
        </p>
      )}
      {keyHeight > 0 && !isEmpty && (
        <p class="shape-key" style={`height:${rem(keyHeight)}`}>
          {(title || cells) && (
            <span>
              {title && <b>{title}</b>} {cells}
            </span>
          )}
          {fit.notes.asides.length > 0 && (
            <span class="shape-dashes">{fit.notes.asides.join(', ')}</span>
          )}
          {reading.marks.map(({ name, style }) => (
            <span class={`shape-mark is-${style}`}>{name}</span>
          ))}
          {metrics.showsNotes && reading.columns.length > 0 && (
            <span>{messages.under(reading.columns.map(({ name }) => name))}</span>
          )}
        </p>
      )}
      {!isEmpty && (
        <ul class="visually-hidden">
          {describeScene(structure, scene, reading, moment).map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      )}
    </figure>
  );
}
