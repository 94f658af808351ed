import type { ComponentChildren, JSX } from 'preact';
import { LINK_LIMITS, LONGEST_LINK, placesTooSmallFor } from '../../lib/common/link-limits.ts';
import { longLinkMessages as words } from './long-link-messages.ts';

interface LongLinkNoticeProps {
  /** Null where it would be longer than any that the site makes. */
  link: string | null;
  onSaveFile: () => void;
  /** Where there is more than one file, says which this is. */
  saveLabel?: string;
  /** How whoever gets the file opens it. */
  children?: ComponentChildren;
}

/** Names the places that cannot carry a link, and offers the file. Nothing, if it fits them all. */
export function LongLinkNotice(props: LongLinkNoticeProps): JSX.Element | null {
  const { link, onSaveFile, children } = props;
  const places = link === null ? [] : placesTooSmallFor(link);
  if (link !== null && places.length === 0) return null;
  const named = places.map((place) => words.holds(words.places[place], LINK_LIMITS[place]));
  return (
    <div class="notice is-current column" role="note" aria-label={words.name}>
      <p>{link === null ? words.noLink(LONGEST_LINK) : words.tooLong(link.length, named)}</p>
      {children}
      <div class="row">
        <button type="button" class={link ? 'button' : 'button primary'} onClick={onSaveFile}>
          {props.saveLabel ?? words.saveFile}
        </button>
      </div>
    </div>
  );
}
