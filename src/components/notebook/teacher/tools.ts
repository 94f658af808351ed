// All that only a teacher's notebook loads.

import './teacher.css';

export { lessonChecker } from '../../../lib/authoring/checker.ts';
export { nameItems } from '../../../lib/authoring/edits.ts';
export { assignmentsHolding } from '../../progress/saved-assignments.ts';
export { AfterCell } from './AfterCell.tsx';
export { CellHelp } from './CellHelp.tsx';
export { Copies } from './Copies.tsx';
export { editorPropsOf } from './editor-props.ts';
export { LessonBar } from './LessonBar.tsx';
export { RoleControls } from './RoleControls.tsx';
