import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Outline } from '../../lib/classroom/assign/outline.ts';
import type { Assignment } from '../../lib/classroom/assignment.ts';
import type { HandIn } from '../../lib/classroom/hand-in.ts';
import { startSitting } from '../../lib/classroom/sitting/sitting.ts';
import type { Student } from '../../lib/classroom/student.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { useLazy } from '../common/use-lazy.ts';
import { memoryDesk } from './desk.ts';
import { messages } from './messages.ts';
import { openDesk } from './open-desk.ts';
import { SaveWork } from './SaveWork.tsx';
import { Workspace } from './Workspace.tsx';

interface PreviewProps {
  outline: Outline;
  assignment: Assignment;
}

interface StudentWorkProps extends PreviewProps {
  student: Student;
  brought?: HandIn;
  onLeave: () => void;
}

export function StudentWork(props: StudentWorkProps): JSX.Element {
  const { outline, assignment, student, brought, onLeave } = props;
  const desk = useLazy(() => openDesk(assignment, student, brought));
  if (!desk.value) return <LoadStatus lazy={desk} what={messages.open.checking} />;
  return (
    <Workspace outline={outline} desk={desk.value} onLeave={onLeave}>
      <SaveWork outline={outline} desk={desk.value} />
    </Workspace>
  );
}

export function Preview({ outline, assignment }: PreviewProps): JSX.Element {
  const desk = useMemo(
    () => memoryDesk(startSitting(assignment, messages.previewStudent, new Date())),
    [],
  );
  return (
    <>
      <p class="notice is-waiting">{messages.preview}</p>
      <Workspace outline={outline} desk={desk}>
        <SaveWork outline={outline} desk={desk} />
      </Workspace>
    </>
  );
}
