import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { siteUrl } from '../../lib/common/site-url.ts';
import { type LabLink, type LinkedEdit, toFragment } from '../../lib/lab/link.ts';
import { withLanguage } from '../language/language.ts';
import type { PanelName } from '../player/panels.ts';
import { FullScreenButton } from '../player/share/FullScreenButton.tsx';
import type { PictureKind } from '../player/share/picture-kinds.ts';
import { ShareBar } from '../player/share/ShareBar.tsx';
import { WayOut } from '../player/share/WayOut.tsx';
import { OuterFrame } from '../player/use-choices.ts';
import { choicesFrom } from '../player/view.ts';
import { Choice } from './Choice.tsx';
import { type LabCode, LabCodeContext } from './lab-code.ts';
import { messages } from './messages.ts';
import { useLabLink } from './use-lab-link.ts';
import './lab.css';

export interface LabFrameProps<State, View extends string> {
  title: string;
  link: LabLink<State>;
  /** What a link made now should hold. */
  state: () => State;
  /** Takes what a link held. If it throws `InputError`, the link is refused with that message. */
  onOpen: (state: State) => void;
  /** The words on each tab, in order. */
  views: Readonly<Record<View, string>>;
  view: View;
  onView: (view: View) => void;
  /** What can be saved of the present view, besides the whole of it. */
  pictures: readonly PictureKind[];
  /** Drawn afresh for each link that is opened. */
  children: ComponentChildren;
}

/** What the labs share: tabs, links, full screen, embedding and pictures. */
export function LabFrame<State, View extends string>(
  props: LabFrameProps<State, View>,
): JSX.Element {
  const { title, link } = props;
  const stage = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState(0);
  const [linked, setLinked] = useState<LinkedEdit>();
  const [isLinkShown, setLinkShown] = useState(false);
  const editShown = useRef<LinkedEdit>();
  const code: LabCode = {
    linked,
    isLinkShown,
    onBookCode: () => setLinked(undefined),
    onOwnCode: () => setLinkShown(false),
    onEditShown(edit) {
      editShown.current = edit;
    },
  };
  const [hidden, onHide] = useState<readonly PanelName[]>([]);
  const refusal = useLabLink(link, ({ state, edit, hidden }) => {
    props.onOpen(state);
    onHide(choicesFrom({ hidden }).hidden);
    setLinked(edit);
    setLinkShown(true);
    setOpened(opened + 1);
  });
  const viewBefore = useRef(props.view);
  // "Solve from here" takes its own button away, and the keyboard's focus would go with it.
  useEffect(() => {
    const hasLostFocus =
      viewBefore.current !== props.view && document.activeElement === document.body;
    viewBefore.current = props.view;
    if (hasLostFocus && navigator.userActivation?.isActive)
      stage.current?.focus({ preventScroll: true });
  }, [props.view]);
  const page = siteUrl(`lab/${link.lab}/`);
  const address = (): URL =>
    new URL(withLanguage(page + toFragment(link, props.state(), editShown.current, hidden)));

  return (
    <div class="lab" data-holder>
      <div class="lab-head">
        <h1>{title}</h1>
        <Choice
          label={messages.views}
          choices={props.views}
          value={props.view}
          onChange={props.onView}
        />
        <WayOut address={address} />
        <FullScreenButton />
      </div>
      {refusal && (
        <p class="notice is-illegal" role="alert">
          {messages.badLink(refusal)}
        </p>
      )}
      <div key={opened} ref={stage} class="lab-stage" tabIndex={-1} data-pagefind-ignore>
        <OuterFrame.Provider value={{ hidden, onHide }}>
          <LabCodeContext.Provider value={code}>{props.children}</LabCodeContext.Provider>
        </OuterFrame.Provider>
      </div>
      <ShareBar title={title} address={address} pictures={[...props.pictures, 'view']} />
    </div>
  );
}
