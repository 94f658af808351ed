import { useMemo, useState } from 'preact/hooks';
import { type Edit, useEdit } from './use-edit.ts';

interface ListingOptions {
  /** Where the reader's edit is kept. */
  readonly name: string | undefined;
  /** Stands in for the book's listing. */
  readonly linkedText: string | undefined;
  readonly restartKey: unknown;
  onOwnCode?(): void;
}

export interface Listing extends Edit {
  /** What runs is the listing itself, with no change of the reader's. */
  readonly isAsGiven: boolean;
  /** The reader has an edit, which a link has set aside. */
  readonly isSetAside: boolean;
  /** Leaves what the link showed for the reader's own edit, if there is one. */
  turnToOwn(): void;
}

/** The code to run. A link shows the code that its maker saw, and leaves the saved edit alone. */
export function useListing({ name, linkedText, restartKey, onOwnCode }: ListingOptions): Listing {
  const own = useEdit(name);
  const linked = useMemo(
    () => (linkedText === undefined ? null : { text: linkedText }),
    [linkedText],
  );
  const [leftLink, setLeftLink] = useState<unknown>();
  const isLinkShown = restartKey !== undefined && restartKey !== leftLink;
  const edit = isLinkShown ? null : own.edit;

  function turnToOwn(): void {
    setLeftLink(restartKey);
    onOwnCode?.();
  }
  return {
    ...own,
    ...(isLinkShown && own.draft !== null && { draft: null, discarded: null }),
    edit: edit ?? linked,
    isAsGiven: !edit,
    isSetAside: isLinkShown && own.draft !== null,
    turnToOwn,
    run(text) {
      turnToOwn();
      own.run(text);
    },
  };
}
