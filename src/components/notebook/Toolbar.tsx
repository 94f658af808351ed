import { useState } from 'preact/hooks';
import { messageOf } from '../../lib/common/input-error.ts';
import {
  isCourseLanguage,
  LANGUAGE_IDS,
  LANGUAGES,
  type Language,
} from '../../lib/languages/languages.ts';
import { FileButton } from '../common/FileButton.tsx';
import type { PickedFile } from '../common/picked-files.ts';
import { ShareLink } from '../common/ShareLink.tsx';
import { setLanguage } from '../language/language.ts';
import { EarlierCells } from './EarlierCells.tsx';
import { linkTo, openFile, saveFile, saveJupyter, saveProgram } from './files.ts';
import { Library } from './Library.tsx';
import { messages } from './messages.ts';
import type { OpenNotebook } from './use-open-notebook.ts';

interface Props {
  readonly open: OpenNotebook;
  readonly onRunAll: () => void;
}

export function Toolbar({ open, onRunAll }: Props) {
  const { notebook, address } = open;
  const [showsLibrary, setShowsLibrary] = useState(false);

  function pick([{ file }]: PickedFile[]): void {
    setShowsLibrary(false);
    openFile(file).then(open.remark, (error) => {
      const words = messageOf(error);
      open.refuse(words.includes(file.name) ? words : messages.inFile(file.name, words));
    });
  }

  function closeLibrary(): void {
    setShowsLibrary(false);
    open.openIfBack();
  }

  function changeLanguage(language: Language): void {
    // An untouched starter has a twin in the other language; nothing else is translated.
    if (address.kind === 'starter' && isCourseLanguage(language)) setLanguage(language);
    else open.edit((before) => ({ ...before, language }));
  }

  return (
    <div class="notebook-toolbar row no-print">
      <button type="button" class="button" onClick={() => setShowsLibrary(true)}>
        {messages.notebooks}
      </button>
      <select
        aria-label={messages.language}
        value={notebook.language}
        onChange={(event) => changeLanguage(event.currentTarget.value as Language)}
      >
        {LANGUAGE_IDS.map((language) => (
          <option key={language} value={language}>
            {LANGUAGES[language].name}
          </option>
        ))}
      </select>
      <button type="button" class="button" onClick={onRunAll}>
        {messages.runAll}
      </button>
      <EarlierCells open={open} />
      <div class="notebook-files row">
        <FileButton label={messages.openFile} onFiles={pick} />
        <button type="button" class="button" onClick={() => saveFile(notebook)}>
          {messages.saveFile}
        </button>
        <button type="button" class="button" onClick={() => saveProgram(notebook)}>
          {messages.saveProgram(LANGUAGES[notebook.language].extensions[0])}
        </button>
        <button type="button" class="button" onClick={() => saveJupyter(notebook)}>
          {messages.saveProgram('ipynb')}
        </button>
        {/* Made anew at each edit, so that it never shows the link to an older text. */}
        <ShareLink key={notebook} url={() => linkTo(notebook)} />
      </div>
      {showsLibrary && <Library onFiles={pick} onClose={closeLibrary} />}
    </div>
  );
}
