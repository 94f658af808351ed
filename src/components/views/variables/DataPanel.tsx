import type { JSX } from 'preact';
import { useContext, useMemo, useRef } from 'preact/hooks';
import type { SourceFile } from '../../../lib/trace/run.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import { messages as arrayWords } from '../array/messages.ts';
import { TOUCH_STATES } from '../array/touches.ts';
import { LendingContext } from '../lending.ts';
import { type Moment, shapesOf } from '../moment.ts';
import { Panel } from '../Panel.tsx';
import { type Size, useRoom } from '../room.ts';
import { messages } from './messages.ts';
import { placed } from './place.ts';
import { type PictureSize, roomWanted } from './room-wanted.ts';
import { Sheet } from './Sheet.tsx';
import { shareRoom } from './share-room.ts';
import { studyOf } from './study.ts';
import './variables.css';
import './blocks.css';
import './grid.css';
import './box.css';
import './heap.css';
import './memory.css';

interface DataPanelProps {
  recording: Recording;
  files: readonly SourceFile[];
  step: number;
  moment: Moment;
  /** The variables to show. Without it, all. */
  only?: readonly string[];
}

const KEY = (['read', 'written'] as const).map((touch) => (
  <span key={touch} class={`array-key is-${TOUCH_STATES[touch]}`}>
    {arrayWords[touch]}
  </span>
));

/** Full screen enlarges the type, and with it everything that is drawn here. */
function atUsualSize({ width, height }: Size): Size {
  const scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  return { width: width / scale, height: height / scale };
}

/** The one picture of a program's data. */
export function DataPanel({ recording, files, step, moment, only }: DataPanelProps): JSX.Element {
  const gauge = useRef<HTMLDivElement>(null);
  const room = useRoom(gauge);
  const lending = useContext(LendingContext);
  const study = studyOf(recording, files, only);
  const shapes = shapesOf(recording);
  const hasShapes = Boolean(shapes?.structures.length);
  const lazy = useLazy(() => import('./shapes-part.ts'), hasShapes);
  const part = hasShapes ? lazy.value : null;
  const pictureSize: PictureSize = (...limits) => part?.shapesSize(recording, ...limits) ?? null;
  const wants = useMemo(() => roomWanted(study, pictureSize), [study, shapes, part]);
  const shares = useMemo(() => {
    if (!room) return null;
    const { width, height } = atUsualSize(room);
    return shareRoom(study, { width, height: lending?.height ?? height }, pictureSize);
  }, [study, shapes, part, room?.width, lending?.height ?? room?.height]);
  const picture = shares?.picture;
  const isOver = !!picture && shares.sheet.y > picture.y;
  const raised = part && isOver ? part.spareHeight(recording, picture, step) : 0;
  const isIndexed = study.indexing.uses.size > 0 && study.folded.survey.slots.size > 0;

  return (
    <Panel
      name="variables"
      title={messages.title}
      contents={messages.names}
      note={isIndexed && KEY}
      wants={wants}
    >
      <div ref={gauge} class={lending ? 'data-gauge is-flat' : 'data-gauge'} />
      {part && picture && (
        <div class="data-picture" style={placed({ ...picture, height: picture.height - raised })}>
          <part.ShapesView recording={recording} step={step} moment={moment} room={picture} />
        </div>
      )}
      {hasShapes && !part ? (
        <div class="player-loading">
          <LoadStatus lazy={lazy} what={messages.picture} />
        </div>
      ) : (
        shares && (
          <Sheet study={study} shares={shares} raised={raised} step={step} moment={moment} />
        )
      )}
    </Panel>
  );
}
