import type { JSX } from 'preact';
import { type PickedFile, pickedFiles } from './picked-files.ts';
import './common.css';

export interface FileButtonProps {
  label: string;
  onFiles: (files: PickedFile[]) => void;
  multiple?: boolean;
  /** Picks a folder, and gives every file in it. */
  folder?: boolean;
}

export function FileButton({ label, onFiles, multiple, folder }: FileButtonProps): JSX.Element {
  function pick(input: HTMLInputElement): void {
    const files = pickedFiles(input.files);
    // Otherwise picking the same file again, once mended, would do nothing.
    input.value = '';
    if (files.length > 0) onFiles(files);
  }

  return (
    <label class="button file-button">
      {label}
      <input
        type="file"
        multiple={multiple}
        ref={(input) => void input?.toggleAttribute('webkitdirectory', folder === true)}
        onChange={(event) => pick(event.currentTarget)}
      />
    </label>
  );
}
