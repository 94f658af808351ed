import type { JSX } from 'preact';
import type { Recording } from '../../../lib/trace/timeline.ts';

interface Props {
  readonly recording: Recording;
  readonly step: number;
  onGo?(step: number): void;
}

export function DrawingView(_props: Props): JSX.Element | null {
  return null;
}
