import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Projection } from '../../../lib/turtle/drawing/frame.ts';
import type { Layers, Part } from './blocks.ts';
import { drawGlow, drawMarks } from './draw-marks.tsx';

interface BlockProps {
  readonly part: Part;
  readonly project: Projection;
  readonly draw: typeof drawMarks;
}

/** Given the very element that it had before, Preact passes over it. */
const Block = ({ part, project, draw }: BlockProps): JSX.Element =>
  useMemo(() => <g>{draw(part.marks(), project)}</g>, [part.key, project]);

/** The layers as SVG. A step costs the blocks that it changes. */
export function Strokes({ layers, project }: { layers: Layers; project: Projection }): JSX.Element {
  return (
    <>
      {(['marks', 'glow', 'faint', 'lit'] as const).map((name) => (
        <g key={name} class={`drawing-${name}`}>
          {layers[name].map((part) => (
            <Block
              key={part.block}
              part={part}
              project={project}
              draw={name === 'glow' ? drawGlow : drawMarks}
            />
          ))}
        </g>
      ))}
    </>
  );
}
