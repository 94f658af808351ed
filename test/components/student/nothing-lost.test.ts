import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryStore } from '../../../src/components/common/store.ts';
import { exerciseStore } from '../../../src/components/student/exercise-store.ts';
import { nextEdition, questionsKey } from '../../../src/lib/classroom/editions.ts';
import { handInToFile, readHandIn } from '../../../src/lib/classroom/hand-in.ts';
import { variantKeyToShow, withVerdict } from '../../../src/lib/classroom/in-progress/answering.ts';
import { startProgress } from '../../../src/lib/classroom/in-progress/progress.ts';
import { resumeProgress } from '../../../src/lib/classroom/in-progress/resume.ts';
import { answeredVariantKey } from '../../../src/lib/classroom/shown.ts';
import { runCode } from '../../../src/lib/engines/node.ts';
import { loadExercise } from '../../../src/lib/exercises/catalogue.ts';
import { withAnswer, withoutAnswer, withRestored } from '../../../src/lib/progress/answering.ts';
import { emptyProgress } from '../../../src/lib/progress/progress.ts';
import { rememberingRuns } from '../../../src/lib/sandbox/remember-runs.ts';
import { assignment, student } from '../../lib/classroom/frozen.ts';

const NOW = new Date('2027-03-01T12:00:00Z');
const SLOW = { timeout: 120_000 };
const exercise = await loadExercise('hanoi-recursion/mend');
const { id } = exercise;
const LANGUAGES = ['typescript', 'python'];

// Every answer here is wrong in the same way, so one real run stands for them all.
const remembered = rememberingRuns(runCode);
let firstRun: ReturnType<typeof runCode> | undefined;
const run = (...asked) => {
  firstRun ??= remembered(...asked);
  return firstRun;
};

const edit = (from, changes) => nextEdition({ ...from, ...changes }, [from], NOW);
const only = (language) => ({ language, anyLanguage: false });
const deviceOn = (edition) => memoryStore(startProgress(edition, student, NOW));
const fileOf = (device) => readHandIn(handInToFile(device.read().handIn, NOW));

async function open(device, edition, ...files) {
  const opened = await resumeProgress(edition, [...files, device.read().handIn], run);
  device.update(() => opened);
}

/** The exercise as the page shows it, with the language switch at `wanted`. */
function cardOn(device, wanted = 'typescript') {
  const own = variantKeyToShow(device.read().handIn, exercise, wanted);
  const { seed, language } = own;
  const store = exerciseStore(device, memoryStore(emptyProgress), exercise, own);
  const { work, earlier } = store.read().exercises[id];
  const key = { id, seed, name: language };
  const seen = work.drafts[language];
  const judged = { answer: seen ?? exercise.variant(own).starter, language };
  return {
    own,
    shown: `${language} ${seen}`,
    waysBack: earlier.map((one) => () => store.update((now) => withRestored(now, id, one, 0))),
    type: (typed) => store.update((now) => withAnswer(now, key, { seen, typed, at: 0 })),
    startAgain: () => store.update((now) => withoutAnswer(now, key, 0)),
    check: () => device.update((now) => withVerdict(now, exercise, judged, { score: 0 }, NOW)),
  };
}

/** What comes on screen by the language switch and at most one "Bring back". */
function reachable(device) {
  const before = device.read();
  const onScreen = () => LANGUAGES.map((wanted) => cardOn(device, wanted).shown);
  const found = new Set(onScreen());
  for (const bringBack of cardOn(device).waysBack) {
    bringBack();
    for (const draft of onScreen()) found.add(draft);
    device.update(() => before);
  }
  return [...found];
}

describe('once the teacher has set Python only', SLOW, () => {
  test('a Python draft is on screen, though TypeScript was typed last', async () => {
    const either = { ...assignment, language: 'python', anyLanguage: true };
    const device = deviceOn(either);
    cardOn(device, 'python').type('# mine');
    cardOn(device, 'typescript').type('// just looking');
    await open(device, edit(either, only('python')));
    expect(cardOn(device).shown).toBe('python # mine');
    expect(reachable(device)).toContain('typescript // just looking');
  });

  test('a check in TypeScript on another device does not displace it', async () => {
    const edited = edit(assignment, only('python'));
    const [school, home] = [assignment, edited].map(deviceOn);
    cardOn(school).check();
    cardOn(home).type('# mine');
    await open(home, edited, fileOf(school));
    expect(cardOn(home).shown).toBe('python # mine');
    cardOn(home).check();
    expect(answeredVariantKey(edited, fileOf(home), id).language).toBe('python');
    expect(answeredVariantKey(edited, fileOf(home), id, 'first').language).toBe('typescript');
  });
});

// The model is a set for each device: the drafts that its student must still be able to reach, and
// only typing into a draft takes one out. The teacher's edits reach a device when it opens the link.

const ACTIONS = {
  type({ device, card, text }) {
    card.type(text);
    device.written.delete(card.shown);
    device.written.add(`${card.own.language} ${text}`);
  },
  check({ device, card, teacher }) {
    card.check();
    const handIn = fileOf(device.store);
    const submission = { ...handIn, edition: questionsKey(handIn.assignment) };
    expect(answeredVariantKey(teacher.latest, submission, id)).toEqual(card.own);
  },
  startAgain: ({ card }) => card.startAgain(),
  bringBack: ({ card, pick }) => card.waysBack.at(pick)?.(),
  edit({ teacher, language, pick }) {
    const custom = pick === 1 ? { discs: 4 } : {};
    teacher.latest = edit(teacher.latest, { language, anyLanguage: pick === 0, custom });
  },
  openLink: ({ device, teacher }) => open(device.store, teacher.latest),
  save: ({ device, files }) =>
    files.push({ handIn: fileOf(device.store), written: [...device.written] }),
  async join({ device, teacher, files, pick }) {
    const file = files.at(-1 - pick) ?? files.at(0);
    if (!file) return;
    await open(device.store, teacher.latest, file.handIn);
    for (const draft of file.written) device.written.add(draft);
  },
};

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), 'type', 'type', 'edit', 'openLink'),
  on: fc.nat(1),
  language: fc.constantFrom(...LANGUAGES),
  pick: fc.nat(2),
});

test('all code can be reached, and is marked as it was shown, after edits and joins', SLOW, () => {
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 40, size: 'max' }),
    async (steps) => {
      const teacher = { latest: assignment };
      const files = [];
      const devices = [0, 1].map(() => ({ store: deviceOn(assignment), written: new Set() }));
      for (const [index, { action, on, ...rest }] of steps.entries()) {
        const device = devices[on];
        const card = cardOn(device.store, rest.language);
        await ACTIONS[action]({ ...rest, device, card, teacher, files, text: `text${index}` });
      }
      for (const { store, written } of devices) {
        expect(reachable(store)).toEqual(expect.arrayContaining([...written]));
      }
    },
  );
  return fc.assert(property, { seed: 2026, numRuns: 200 });
});
