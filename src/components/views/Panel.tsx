import type { ComponentChildren, JSX, Ref } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { OnWants, type Wants } from './room.ts';
import './panel.css';

interface PanelProps {
  /** Becomes the class `panel-NAME`, which the layout places. */
  name: string;
  title: string;
  /** Names the part that scrolls. */
  contents: string;
  note?: ComponentChildren;
  /** Drawn below the part that scrolls. */
  foot?: ComponentChildren;
  /** The room that its contents would fill at their largest, over the whole run. */
  wants?: Wants;
  bodyRef?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** A panel is one stop for Tab. Up and Down then visit the things in it marked `data-item`. */
function visitItems(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-item]')];
  if (!direction || items.length === 0 || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  const at = items.indexOf(event.target as HTMLElement);
  const first = items.find((item) => item.closest('[aria-current]')) ?? items[0];
  (at < 0 ? first : items[at + direction])?.focus();
}

export function Panel(props: PanelProps): JSX.Element {
  const { name, title, contents, note, foot, wants, bodyRef, children } = props;
  const onWants = useContext(OnWants);
  useLayoutEffect(() => {
    if (wants) onWants?.(name, wants);
  }, [onWants && JSON.stringify(wants)]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a panel is no part of a form
    <div class={`panel panel-${name}`} role="group" aria-label={title}>
      <div class="panel-head">
        <span class="eyebrow">{title}</span>
        {note}
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: as above */}
      <div
        class="panel-body"
        role="group"
        aria-label={contents}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
        tabIndex={0}
        ref={bodyRef}
        onKeyDown={visitItems}
      >
        {children}
      </div>
      {foot}
    </div>
  );
}
