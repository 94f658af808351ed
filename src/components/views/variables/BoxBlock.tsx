import type { JSX } from 'preact';
import { codeOfEntry } from '../../../lib/pointers/routes.ts';
import { drawCell, pointersAt } from '../array/Cell.tsx';
import type { CellProps } from '../array/cells.ts';
import { messages as arrayWords } from '../array/messages.ts';
import { placesIn, useWindow } from '../array/use-window.tsx';
import { type BlockProps, focusOf, lineOf, pointersInto } from './line-of.ts';
import { messages } from './messages.ts';
import { Names } from './Names.tsx';
import type { End } from './scene.ts';

function targetOf({ to, at, isPart, isDead }: End): string {
  if (!('links' in to)) return to.name;
  if (isPart || !to.memory) return to.path;
  const entry = at?.length ? to.object?.entries(at[0], at[0] + 1)[0] : undefined;
  const name = entry
    ? codeOfEntry({ code: to.names[0], isPointer: false }, entry.key)
    : to.names[0];
  return isDead ? `${name}, ${messages.freed}` : name;
}

/** With an arrow, the words are only for a screen reader. */
function linkCell(cell: CellProps, link: End, isLed: boolean): CellProps {
  const target = targetOf(link);
  if (!isLed) return { ...cell, text: messages.elsewhere(target), className: ' is-elsewhere' };
  return link.isPart
    ? { ...cell, text: messages.drawnAs(target), className: ' is-link is-part' }
    : { ...cell, text: messages.pointsTo(target), className: ' is-link' };
}

/** Anything as a box, with a line for each entry. An arrow starts at each dot, if it `isLed` there. */
export function BoxBlock(props: BlockProps & { isLed(link: End): boolean }): JSX.Element {
  const { item, block, isLed } = props;
  const line = lineOf(props);
  const pointers = pointersInto(props, line);
  // Arrows start from the first lines, so a box that has any does not move on.
  const isFixed = item.links.length > 0;
  const focus = line.size > block.down && !isFixed ? focusOf(props, line, pointers) : 0;
  const shown = useWindow(
    isFixed ? Math.min(line.size, block.down) : line.size,
    block.down,
    focus,
    arrayWords.rows,
  );
  const unlisted = (item.object?.size ?? 0) - shown.to;

  return (
    <>
      <div class="data-frame">
        <Names item={item} kind={item.object?.shape === 'opaque' ? '' : item.object?.typeName} />
        {line.size === 0 && (
          <p class="array-none">{item.memory ? messages.noType : arrayWords.noCells}</p>
        )}
        <dl>
          {placesIn(shown)
            .slice(1, -1)
            .map((index) => {
              const cell = line.cell(index);
              const link = item.links.find(({ position }) => position === index);
              return (
                <div key={index}>
                  <dt>
                    {pointersAt(pointers, 0, index)} {line.label(index)}
                  </dt>
                  <dd data-to={link && 'links' in link.to ? link.to.object?.id : undefined}>
                    {drawCell(link && cell ? linkCell(cell, link, isLed(link)) : cell)}
                  </dd>
                </div>
              );
            })}
        </dl>
      </div>
      <div class="data-windows">{shown.chooser ?? (unlisted > 0 && messages.more(unlisted))}</div>
    </>
  );
}
