import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BoardBinding } from '../../../lib/notebook/notebook.ts';
import type { Board } from '../../../lib/puzzles/puzzles.ts';
import type { Story } from '../../../lib/puzzles/story/story.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { type Lazy, useLazy } from '../../common/use-lazy.ts';

interface Attached {
  readonly story?: Story<Board>;
  readonly Board?: ComponentType<{ state: Board }>;
}

const SLICE_MILLISECONDS = 30;

/** A board reads the recording, so attaching one needs no new run. */
export function useBoard(
  recording: Recording,
  binding: BoardBinding | undefined,
): { attached: Attached; loading: Pick<Lazy<unknown>, 'status' | 'retry'> } {
  const library = useLazy(
    () =>
      Promise.all([
        import('../../../lib/puzzles/interpret-any.ts'),
        import('../../boards/AnyBoard.tsx'),
      ]),
    binding !== undefined,
  );
  const [ready, setReady] = useState<{ recording: Recording; attached: Attached } | null>(null);

  useEffect(() => {
    if (!binding || !library.value) return;
    const [{ interpretAs }, { AnyBoard }] = library.value;
    const story = interpretAs(binding.puzzle, recording, { board: binding.variable });
    let timer: ReturnType<typeof setTimeout> | undefined;
    function readOn(): void {
      if (story.prepare(SLICE_MILLISECONDS) < 1) timer = setTimeout(readOn);
      else setReady({ recording, attached: { story, Board: AnyBoard } });
    }
    readOn();
    return () => clearTimeout(timer);
  }, [recording, library.value, binding?.puzzle, binding?.variable]);

  if (!binding) return { attached: {}, loading: { ...library, status: 'idle' } };
  if (ready?.recording === recording) return { attached: ready.attached, loading: library };
  const status = library.status === 'failed' ? 'failed' : 'loading';
  return { attached: {}, loading: { ...library, status } };
}
