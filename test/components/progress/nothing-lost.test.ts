import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import {
  markLessonRead,
  progressStore,
  saveEdit,
} from '../../../src/components/progress/progress-store.ts';
import { saveTyping } from '../../../src/components/progress/save-typing.ts';
import {
  addProgressFile,
  bringBackErased,
  eraseProgress,
  progressFileText,
} from '../../../src/components/progress/whole-progress.ts';
import {
  withAnswer,
  withoutAnswer,
  withRestored,
  withStanding,
  withVariant,
} from '../../../src/lib/progress/answering.ts';
import { earlierEdits } from '../../../src/lib/progress/edits.ts';
import { emptyProgress } from '../../../src/lib/progress/progress.ts';
import { FakeStorage } from './fake-storage.ts';

// The model is a set for each device: the drafts that its reader must still be able to reach.
// Only typing into a draft takes one out. A tab shows what was stored when it last loaded or wrote.

const EXERCISES = ['a/one', 'a/two'];
const LISTINGS = ['x.ts', 'x.py'];

const label = (...parts) => parts.join(' ');
const seedOn = (progress, id) => progress.exercises[id]?.work?.seed ?? 'book';

function onScreen({ exercises, edits }) {
  return [
    ...Object.entries(edits).map(([name, { text }]) => label(name, text)),
    ...Object.entries(exercises).flatMap(([id, { work }]) =>
      Object.entries(work?.drafts ?? {}).map(([name, text]) => label(id, work.seed, name, text)),
    ),
  ];
}

/** Each "Bring back" that the page offers. */
function waysBack(progress) {
  return [
    ...EXERCISES.flatMap((id) =>
      (progress.exercises[id]?.earlier ?? []).map(
        (work) => () => progressStore.update((now) => withRestored(now, id, work, Date.now())),
      ),
    ),
    ...LISTINGS.flatMap((name) =>
      earlierEdits(progress, name).map((edit) => () => saveEdit(name, edit.text)),
    ),
  ];
}

/** What comes on screen by at most one "Bring back". */
function reachable() {
  const before = { ...localStorage };
  const found = new Set(onScreen(progressStore.read()));
  for (const bringBack of waysBack(progressStore.read())) {
    bringBack();
    for (const draft of onScreen(progressStore.read())) found.add(draft);
    Object.assign(localStorage, before);
  }
  return found;
}

const ACTIONS = {
  answer({ device, shown, key, text, at }) {
    const seen = shown.exercises[key.id]?.work?.drafts[key.name];
    progressStore.update((now) => withAnswer(now, key, { seen, typed: text, at }));
    device.written.delete(label(key.id, key.seed, key.name, seen));
    device.written.add(label(key.id, key.seed, key.name, text));
  },
  edit({ device, shown, listing, text }) {
    const seen = shown.edits[listing]?.text ?? null;
    saveTyping(listing, seen, text);
    device.written.delete(label(listing, seen));
    device.written.add(label(listing, text));
  },
  hint: ({ key, at }) =>
    progressStore.update((now) => withStanding(now, key, () => ({ hints: 1 }), at)),
  startAgain: ({ key, at }) => progressStore.update((now) => withoutAnswer(now, key, at)),
  tryAnother: ({ key, text, at }) =>
    progressStore.update((now) => withVariant(now, key.id, text, at)),
  backToBook: ({ key, at }) => progressStore.update((now) => withVariant(now, key.id, 'book', at)),
  reset: ({ listing }) => saveEdit(listing, null),
  bringBack: ({ shown, pick }) => waysBack(shown).at(pick)?.(),
  reload: () => markLessonRead('a'),
  save: ({ device, files }) =>
    files.push({ text: progressFileText(), written: [...device.written] }),
  open({ device, files, pick }) {
    const file = files.at(-1 - pick) ?? files.at(0);
    if (!file) return;
    addProgressFile(file.text);
    for (const draft of file.written) device.written.add(draft);
  },
  erase({ device }) {
    eraseProgress();
    device.erased.push(...device.written);
    device.written.clear();
  },
  unerase({ device }) {
    bringBackErased();
    for (const draft of device.erased.splice(0)) device.written.add(draft);
  },
};

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), 'answer', 'answer', 'edit', 'save', 'open'),
  on: fc.nat(1),
  tab: fc.nat(1),
  id: fc.constantFrom(...EXERCISES),
  name: fc.constantFrom('typescript', 'python'),
  listing: fc.constantFrom(...LISTINGS),
  pick: fc.nat(3),
  // Clocks differ between devices, and may stand still or go back.
  at: fc.nat(30),
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('whatever was written can be reached, after any mix of tabs, files and fresh starts', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const property = fc.property(fc.array(step, { maxLength: 50, size: 'max' }), (steps) => {
    const files = [];
    const devices = [0, 1].map(() => ({
      storage: new FakeStorage(),
      tabs: [emptyProgress, emptyProgress],
      written: new Set(),
      erased: [],
    }));
    for (const [index, { action, on, tab, id, name, ...rest }] of steps.entries()) {
      const device = devices[on];
      const shown = device.tabs[tab];
      vi.stubGlobal('localStorage', device.storage);
      vi.setSystemTime(rest.at);
      const key = { id, name, seed: seedOn(shown, id) };
      ACTIONS[action]({ ...rest, device, shown, key, files, text: `text${index}` });
      device.tabs[tab] = progressStore.read();
    }
    for (const device of devices) {
      vi.stubGlobal('localStorage', device.storage);
      ACTIONS.unerase({ device });
      const found = reachable();
      expect([...device.written].filter((draft) => !found.has(draft))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 2026, numRuns: 400 });
});
