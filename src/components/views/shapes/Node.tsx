import { Component, type JSX } from 'preact';
import type { Box } from '../../../lib/shapes/layout/geometry.ts';
import type { Metrics } from '../../../lib/shapes/layout/layout.ts';
import { nameNode, twinMark } from '../../../lib/shapes/names.ts';
import { labelAt, type ShapeNode, type Structure } from '../../../lib/shapes/structure.ts';
import type { Place } from '../../../lib/trace/timeline.ts';
import { Slot } from '../Slot.tsx';
import { messages } from './messages.ts';
import { placed } from './placing.ts';
import type { Reading } from './reading.ts';

interface Written {
  readonly text: string;
  readonly name: string;
  readonly place: Place | null;
  readonly isChanged: boolean;
}

/** All that decides how a node looks, as plain data. */
interface Look {
  readonly class: string;
  readonly style: string;
  readonly twin: string;
  readonly isFreed: boolean;
  readonly value: Written;
  readonly notes: readonly (Written | null)[];
}

export function lookOf(
  structure: Structure,
  node: ShapeNode,
  box: Box,
  reading: Reading,
  { showsNotes }: Metrics,
): Look {
  const { step, marks, columns } = reading;
  const label = labelAt(node, step);
  const { place } = label;
  const isUnset = reading.showsUnset && place !== null && !label.text;
  const text = isUnset ? '?' : label.text;
  const own = nameNode(structure, node, step);
  const classes = [
    reading.stateOf(node),
    node === structure.sentinel && 'sentinel',
    node.cell && 'cell',
    reading.hasNewColour(node) && 'recoloured',
    ...marks.map((mark) => mark.has(node) && mark.style),
  ];
  const notes = (showsNotes ? columns : []).map((column) => {
    const note = column.of(node);
    if (!note) return null;
    const isOwn = note.place.kind === 'cell' && note.place.object === node.object;
    const name = isOwn ? `${own}.${column.name}` : `${column.name}[${own}]`;
    return { ...note, name, isChanged: reading.isChanged(note.place) };
  });
  const key = place?.kind === 'cell' ? place.key : '';
  const name = typeof key === 'number' ? `${own}[${key}]` : `${own}.${key}`;
  return {
    class: ['shape-node', ...classes.filter(Boolean)].join(' is-'),
    style: placed(box),
    twin: label.text ? twinMark(label, step) : '',
    isFreed: reading.stateOf(node) === 'freed' && !node.cell,
    value: { text, name, place, isChanged: reading.hasNewValue(node) },
    notes: notes.some(Boolean) ? notes : [],
  };
}

function write({ text, name, place, isChanged }: Written, twin = ''): JSX.Element {
  if (!place || !text) return <span class="slot">{text}</span>;
  return (
    <Slot place={place} name={name} isChanged={isChanged}>
      {text}
      {twin && <span class="shape-twin">{twin}</span>}
    </Slot>
  );
}

/** It is drawn again only when its look changes. */
export class Node extends Component<{ look: Look }> {
  override shouldComponentUpdate({ look }: { look: Look }): boolean {
    return JSON.stringify(look) !== JSON.stringify(this.props.look);
  }

  render(): JSX.Element {
    const { look } = this.props;
    return (
      <div class={look.class} style={look.style}>
        <span class="shape-value">{write(look.value, look.twin)}</span>
        {look.isFreed && <span class="shape-freed">{messages.freed}</span>}
        {look.notes.length > 0 && (
          <span class="shape-notes">
            {look.notes.map((note) => (note ? write(note) : <span class="slot" />))}
          </span>
        )}
      </div>
    );
  }
}
