import type { JSX } from 'preact';
import { type InputFile, inputFile } from '../../../lib/classroom/intake/input-files.ts';
import { FileButton } from '../../common/FileButton.tsx';
import { FileDrop } from '../../common/FileDrop.tsx';
import type { PickedFile } from '../../common/picked-files.ts';
import { messages } from './messages.ts';
import { PasteBox } from './PasteBox.tsx';

const words = messages.handIns;

export function HandInDrop({
  onFiles,
}: {
  readonly onFiles: (files: InputFile[]) => void;
}): JSX.Element {
  const pick = (picked: PickedFile[]): void =>
    onFiles(
      picked.map(({ file, path }) => ({
        path,
        size: file.size,
        read: async () => new Uint8Array(await file.arrayBuffer()),
      })),
    );
  return (
    <>
      <FileDrop label={words.chooseFiles} multiple onFiles={pick}>
        <FileButton label={words.chooseFolder} folder onFiles={pick} />
      </FileDrop>
      <PasteBox words={words.paste} onText={(text) => onFiles([inputFile(words.pasted, text)])} />
    </>
  );
}
