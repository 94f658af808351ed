import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton, type FileButtonProps } from './FileButton.tsx';
import { messages } from './file-messages.ts';
import { droppedFiles } from './picked-files.ts';

interface FileDropProps extends FileButtonProps {
  children?: ComponentChildren;
}

/** A place to drop files or folders, with a button for those who cannot drag. */
export function FileDrop({ children, ...button }: FileDropProps): JSX.Element {
  const [isOver, setOver] = useState(false);

  async function drop(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(false);
    const files = await droppedFiles(event.dataTransfer);
    if (files.length > 0) button.onFiles(files);
  }

  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same by keys.
    <div
      class="file-drop"
      data-over={isOver}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <FileButton {...button} />
      <span>{messages.orDrop(button.multiple === true)}</span>
      {children}
    </div>
  );
}
