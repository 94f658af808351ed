import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Draft } from '../../../lib/classroom/assign/draft.ts';
import {
  chosenLessons,
  contentKey,
  withOwnChosen,
  withOwnLesson,
  wouldLose,
} from '../../../lib/classroom/assign/own-draft.ts';
import type { Notebook } from '../../../lib/notebook/notebook.ts';
import { itemsOf, type OwnLesson } from '../../../lib/problems/lesson.ts';
import type { Prepared } from '../../../lib/problems/prepare.ts';
import { changedNotebook, type LessonNotebook, storedLessons } from './stored-lessons.ts';

/** Running one version of a notebook's solutions. */
export interface Preparing {
  readonly status: 'loading' | 'failed' | 'ready';
  readonly prepared?: Prepared;
}

export interface OwnRow extends LessonNotebook {
  /** What the draft holds of it, or else what preparing it gave. */
  readonly lesson?: OwnLesson;
  readonly preparing?: Preparing;
  readonly isChosen: boolean;
  /** It was ticked, and is chosen as soon as it has been prepared. */
  readonly isWanted: boolean;
  readonly isOpen: boolean;
  /** Its notebook has changed, and the draft has the version from before. */
  readonly isBehind: boolean;
  readonly wasTakenUp: boolean;
}

export interface OwnLessons {
  readonly rows: readonly OwnRow[];
  /** A lesson that belongs in the draft is still being prepared, or could not be. */
  isPending(): boolean;
  /** Reads the stored notebooks again. */
  refresh(): void;
  prepare(row: LessonNotebook): void;
  setOpen(id: string, isOpen: boolean): void;
  want(id: string, isWanted: boolean): void;
}

/** Typing in a notebook in another tab must not run its solutions at each key. */
const PAUSE_MILLISECONDS = 800;

const keyOf = ({ id, notebook }: LessonNotebook): string => `${id} ${contentKey(notebook)}`;

async function prepareInSandbox(notebook: Notebook, id: string): Promise<Prepared> {
  const [{ prepareLesson }, { runInSandbox }] = await Promise.all([
    import('../../../lib/problems/prepare.ts'),
    import('../../../lib/engines/browser.ts'),
  ]);
  return prepareLesson(notebook, id, runInSandbox);
}

function useStoredLessons(): [LessonNotebook[], () => void] {
  const [stored, setStored] = useState(storedLessons);
  const refresh = (): void => setStored(storedLessons());
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function later(): void {
      clearTimeout(timer);
      timer = setTimeout(refresh, PAUSE_MILLISECONDS);
    }
    addEventListener('storage', later);
    addEventListener('pageshow', refresh);
    return () => {
      clearTimeout(timer);
      removeEventListener('storage', later);
      removeEventListener('pageshow', refresh);
    };
  }, []);
  return [stored, refresh];
}

const toggled = (ids: readonly string[], id: string, isIn: boolean): string[] => [
  ...ids.filter((one) => one !== id),
  ...(isIn ? [id] : []),
];

/** The teacher's lessons beside a draft. A lesson's solutions run only once it is opened or ticked. */
export function useOwnLessons(draft: Draft, onChange: (draft: Draft) => void): OwnLessons {
  const [stored, refresh] = useStoredLessons();
  const [preparings, setPreparings] = useState<Readonly<Record<string, Preparing>>>({});
  const [opened, setOpened] = useState<readonly string[]>([]);
  const [takenUp, setTakenUp] = useState<readonly string[]>([]);
  // Each run would otherwise wait on the others, against its own time limit.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const { wanted = [] } = draft;
  const chosen = chosenLessons(draft);

  const notebooks = useMemo(() => {
    const held = (draft.own ?? []).flatMap((lesson) => {
      const notebook = changedNotebook(lesson) ?? lesson.source;
      return notebook ? { id: lesson.id, notebook, isNewer: notebook !== lesson.source } : [];
    });
    const listed = stored.map(
      (one) => held.find(({ id }) => id === one.id) ?? { ...one, isNewer: false },
    );
    return [...new Set([...listed, ...held])].map((one) => ({ ...one, key: keyOf(one) }));
  }, [stored, draft.own]);

  const rows = notebooks.map(({ id, notebook, isNewer, key }): OwnRow => {
    const held = chosen.find((one) => one.id === id);
    return {
      id,
      notebook,
      lesson: held ?? preparings[key]?.prepared?.lesson,
      preparing: preparings[key],
      isChosen: held !== undefined,
      isWanted: wanted.includes(id),
      isOpen: opened.includes(id),
      isBehind: held !== undefined && isNewer,
      wasTakenUp: held !== undefined && takenUp.includes(id),
    };
  });

  function prepare(row: LessonNotebook): void {
    const key = keyOf(row);
    const note = (preparing: Preparing): void =>
      setPreparings((all) => ({ ...all, [key]: preparing }));
    note({ status: 'loading' });
    queue.current = queue.current
      .then(() => prepareInSandbox(row.notebook, row.id))
      .then(
        (prepared) => note({ status: 'ready', prepared }),
        () => note({ status: 'failed' }),
      );
  }

  const setOpen = (id: string, isOpen: boolean): void =>
    setOpened((ids) => toggled(ids, id, isOpen));

  useEffect(() => {
    let next = draft;
    for (const row of rows) {
      const { id, preparing, isWanted, isBehind } = row;
      if (!preparing && (isWanted || isBehind)) setOpen(id, true);
      if (!preparing && (isWanted || isBehind || row.isOpen)) prepare(row);
      if (!preparing?.prepared) continue;
      const { lesson, faults } = preparing.prepared;
      if (isWanted) {
        next = { ...next, wanted: toggled(next.wanted ?? [], id, false) };
        if (itemsOf(lesson).length > 0) next = withOwnChosen(next, lesson);
      } else if (isBehind && !(faults.length > 0 && wouldLose(next, lesson))) {
        // A slip in the notebook must not drop a problem that students have answered.
        next = withOwnLesson(next, lesson);
        setTakenUp((ids) => toggled(ids, id, true));
      }
    }
    if (next !== draft) onChange(next);
  }, [draft, notebooks, preparings, opened]);

  return {
    rows,
    refresh,
    prepare,
    setOpen,
    want(id, isWanted) {
      refresh();
      if (isWanted) setOpen(id, true);
      onChange({ ...draft, wanted: toggled(wanted, id, isWanted) });
    },
    isPending() {
      refresh();
      const isUnprepared = (lesson: OwnLesson): boolean => {
        const notebook = changedNotebook(lesson);
        return !!notebook && !preparings[keyOf({ id: lesson.id, notebook })]?.prepared;
      };
      return rows.some(({ isWanted }) => isWanted) || chosen.some(isUnprepared);
    },
  };
}
