import { isCourseLanguage } from '../../../lib/languages/languages.ts';
import type { LinkProps } from './LivePlayer.tsx';
import type { RunResult } from './subject.ts';

/** The code that a link to this run must carry, if it is not the book's. */
export function editIn({ isEdited, recording, files, typed }: RunResult): LinkProps['linkedCode'] {
  const { language } = recording;
  return isEdited && isCourseLanguage(language)
    ? { language, text: files[0].text, input: typed?.input, isInputEnded: typed?.isInputEnded }
    : undefined;
}
