import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place, Snapshot, Variable } from '../../../lib/trace/timeline.ts';
import { isRef, type Value } from '../../../lib/trace/values.ts';
import { messages } from '../messages.ts';
import { cellOf, changedPlaces, type Moment, placeKey } from '../moment.ts';
import { nameEntry } from '../name-object.ts';
import { Panel } from '../Panel.tsx';
import { Slot } from '../Slot.tsx';
import { drawArrows } from './draw-arrows.ts';
import { type Box, boxedObject, walkObjects } from './walk-objects.ts';
import './variables.css';

interface Scope {
  readonly name: string;
  readonly state: string;
  readonly variables: readonly Variable[];
}

const FRAMES_SHOWN = 3;
const MOST_VARIABLES = 60;

/** The top frames, top first as in the stack panel, then the top level. */
function scopesOf(snapshot: Snapshot): Scope[] {
  const scopes: Scope[] = [];
  for (let index = 0; index < Math.min(snapshot.depth, FRAMES_SHOWN); index++) {
    const { name, variables, captured = [] } = snapshot.frame(snapshot.depth - 1 - index);
    const state = index === 0 ? 'is-current' : 'is-waiting';
    scopes.push({ name, state, variables: [...variables, ...(index === 0 ? captured : [])] });
  }
  const data = snapshot.globals.filter(
    ({ value }) => !isRef(value) || snapshot.object(value).shape !== 'function',
  );
  const name = messages.variables.topLevel;
  if (data.length > 0) scopes.push({ name, state: '', variables: data.slice(0, MOST_VARIABLES) });
  return scopes;
}

/** Names on the left and objects on the right. Two names for one object have two arrows to it. */
export function VariablesView({ moment }: { moment: Moment }): JSX.Element {
  const words = messages.variables;
  const { snapshot, show } = moment;
  const sheet = useRef<HTMLDivElement>(null);
  const changed = changedPlaces(moment);
  const scopes = scopesOf(snapshot);
  const { roots, boxes } = walkObjects(
    snapshot,
    scopes.flatMap(({ variables }) => variables),
    (owner, object, key) => nameEntry(moment, owner, object, key),
  );

  useLayoutEffect(() => {
    const element = sheet.current as HTMLElement;
    drawArrows(element);
    const observer = new ResizeObserver(() => drawArrows(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [moment]);

  function slot(place: Place, name: string, value: Value): JSX.Element {
    const id = boxedObject(snapshot, value)?.id ?? -1;
    return (
      <Slot place={place} name={name} isChanged={changed.has(placeKey(place))}>
        {boxes.has(id) ? (
          <span class="heap-link" data-to={id}>
            #{id}
          </span>
        ) : (
          show(value, 24)
        )}
      </Slot>
    );
  }

  function drawBox({ object, name, entries, children }: Box): JSX.Element {
    const { id, shape, size, typeName } = object;
    const isFlat =
      (shape === 'array' || shape === 'set') && !entries.some(({ value }) => isRef(value));
    return (
      <li key={id} class="heap-branch">
        <div class="heap-box" data-object={id}>
          <p class="heap-title">
            <span class="heap-link">#{id}</span> {moment.nameOf({ ref: id }) ?? typeName}
          </p>
          <dl class={isFlat ? 'heap-entries is-flat' : 'heap-entries'}>
            {entries.map(({ key, value }) => (
              <div>
                <dt>{shape === 'set' ? '' : shape === 'record' ? String(key) : show(key, 16)}</dt>
                <dd>{slot(cellOf(id, key), nameEntry(moment, name, object, key), value)}</dd>
              </div>
            ))}
          </dl>
          {size > entries.length && <p class="heap-title">{words.more(size - entries.length)}</p>}
        </div>
        {children.length > 0 && <ul class="heap-column">{children.map(drawBox)}</ul>}
      </li>
    );
  }

  return (
    <Panel name="variables" title={words.title} contents={words.names}>
      <div class="heap" ref={sheet}>
        <ul class="heap-column">
          {scopes.map(({ name, state, variables }) => (
            <li class={`heap-box ${state}`}>
              <p class="heap-title">{name}</p>
              <dl class="heap-entries">
                {variables.map(({ name, place, value }) => (
                  <div>
                    <dt>{name}</dt>
                    <dd>{slot(place, name, value)}</dd>
                  </div>
                ))}
              </dl>
            </li>
          ))}
        </ul>
        <ul class="heap-column">{roots.map(drawBox)}</ul>
        <svg class="heap-arrows" aria-hidden="true">
          <path />
        </svg>
      </div>
      {scopes.length === 0 && <p class="panel-empty">{words.empty}</p>}
    </Panel>
  );
}
