import type { JSX } from 'preact';
import { drawCell, pointersAt } from '../array/Cell.tsx';
import { messages as arrayWords } from '../array/messages.ts';
import { placesIn, useWindow } from '../array/use-window.tsx';
import { type BlockProps, focusOf, lineOf, pointersInto } from './line-of.ts';
import { messages } from './messages.ts';
import { Names } from './Names.tsx';

/** Anything as a box, with a line for each entry. An arrow starts at each dot. */
export function BoxBlock(props: BlockProps): JSX.Element {
  const { item, block } = props;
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
        <Names item={item} kind={item.object?.typeName} />
        {line.size === 0 && <p class="array-none">{arrayWords.noCells}</p>}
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
                  <dd data-to={link?.to.object?.id}>
                    {drawCell(
                      link && cell
                        ? { ...cell, text: messages.pointsTo(link.to.path), className: ' is-link' }
                        : cell,
                    )}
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
