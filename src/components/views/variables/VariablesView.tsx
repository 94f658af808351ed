import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SourceFile } from '../../../lib/trace/run.ts';
import type { Recording } from '../../../lib/trace/timeline.ts';
import { lazyPart } from '../../common/lazy-part.tsx';
import { type Moment, shapesOf } from '../moment.ts';
import { Panel } from '../Panel.tsx';
import { messages } from './messages.ts';

export interface VariablesViewProps {
  recording: Recording;
  files: readonly SourceFile[];
  step: number;
  moment: Moment;
}

const DataPanel = lazyPart(
  messages.picture,
  async () => (await import('./DataPanel.tsx')).DataPanel,
);

/** In a lesson, the panel's script is not fetched until the reader comes near it. */
export function VariablesView(props: VariablesViewProps): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const [isNear, setIsNear] = useState(shapesOf(props.recording) !== undefined);
  useEffect(() => {
    if (!body.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setIsNear(true),
      { rootMargin: '600px' },
    );
    observer.observe(body.current);
    return () => observer.disconnect();
  }, [isNear]);

  if (isNear) return <DataPanel {...props} />;
  return (
    <Panel name="variables" title={messages.title} contents={messages.names} bodyRef={body}>
      {null}
    </Panel>
  );
}
