import type { JSX } from 'preact';
import type { Item } from './scene.ts';
import { aliasesOf } from './survey.ts';

/** All the names of an item. One with none is told by the way to it, which an arrow shows. */
export function Names({ item, kind }: { item: Item; kind?: string }): JSX.Element {
  const [first] = item.names;
  return (
    <p class="data-names">
      {first ? <b>{first}</b> : <span class="visually-hidden">{item.path}</span>}{' '}
      <span>{aliasesOf(item)}</span> {kind && <i>{kind}</i>}
    </p>
  );
}
