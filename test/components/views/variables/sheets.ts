import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { momentAt } from '../../../../src/components/views/moment.ts';
import { activityAt } from '../../../../src/components/views/variables/activity.ts';
import { compose } from '../../../../src/components/views/variables/compose.ts';
import { Sheet } from '../../../../src/components/views/variables/Sheet.tsx';
import { shareRoom } from '../../../../src/components/views/variables/share-room.ts';
import { studyOf } from '../../../../src/components/views/variables/study.ts';
import { trace as tracePython } from '../../../lib/python/run-python.ts';
import { trace } from '../../../lib/trace/run-natively.ts';

export const LAPTOP = { width: 640, height: 420 };
export const PHONE = { width: 340, height: 260 };

/** A program's Variables panel, step by step. */
export function sheetsOf(recording, file, text, room, only) {
  const study = studyOf(recording, [{ name: file, text }], only);
  const shares = shareRoom(study, room, () => null);
  function at(step, lends = false) {
    const moment = momentAt(recording, step);
    const composed = compose(study, shares.plan, step, moment, lends);
    const items = composed.scopes.flatMap(({ scope, rect, items }) =>
      items.map((each) => ({ ...each, scope, rect: { ...each.rect, y: each.rect.y + rect.y } })),
    );
    const named = (name) => items.find(({ item }) => item.names.includes(name));
    return {
      ...composed,
      items,
      named,
      line: text.split('\n')[moment.snapshot.position.line - 1],
      aimsOf: (name) => composed.aims.get(named(name)?.item),
      activity: () => activityAt(study, step, moment, composed.scene),
      html: () => renderToString(h(Sheet, { study, shares, step, moment })),
    };
  }
  const all = () => Array.from({ length: recording.length }, (_, step) => at(step));
  return { recording, room: shares.sheet, at, all, last: () => at(recording.length - 1) };
}

export const sheets = (text, room = LAPTOP, only = undefined) =>
  sheetsOf(trace(text), 'main.js', text, room, only);

export const pythonSheets = async (text, room = LAPTOP) =>
  sheetsOf(await tracePython(text), 'main.py', text, room);
