import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SAMPLE_DISCS } from '../../../lib/puzzles/hanoi/closed-timeline.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import { useLanguage } from '../../language/use-language.ts';
import { loadSubject } from '../../player/live/load-subject.ts';
import type { Subject, Take } from '../../player/live/subject.ts';
import { useTake } from '../../player/live/use-take.tsx';
import { messages } from '../messages.ts';

const INPUT = { discs: SAMPLE_DISCS };

function Sampler({
  subject,
  onTake,
}: {
  subject: Subject;
  onTake: (take: Take | null) => void;
}): JSX.Element | null {
  const inPython = useLanguage() === 'python' && !!subject.python;
  const { take, progress } = useTake({ subject, input: INPUT, inPython, edit: null });
  useLayoutEffect(() => onTake(take), [take]);
  return progress;
}

/**
 * A small real run of the recursive solver, in the reader's language, from which the closed form
 * takes its names and lines. `status` must be drawn, as it does the running.
 */
export function useSample(): { sample: Take | null; status: JSX.Element } {
  const subject = useLazy(() => loadSubject('hanoi/recursive'));
  const [sample, setSample] = useState<Take | null>(null);
  const status = subject.value ? (
    <Sampler subject={subject.value} onTake={setSample} />
  ) : (
    <LoadStatus lazy={subject} what={messages.solver} />
  );
  return { sample, status };
}
