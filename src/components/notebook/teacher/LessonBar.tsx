import { nameItems } from '../../../lib/authoring/edits.ts';
import { siteUrl } from '../../../lib/common/site-url.ts';
import { useRootAttribute } from '../../common/use-root-attribute.ts';
import type { Teaching } from '../use-teaching.ts';
import { CheckStatus } from './CheckStatus.tsx';
import { messages } from './messages.ts';

const words = messages.bar;

/** Says whose copy this is and whether it is ready, wherever the page is scrolled to. */
export function LessonBar({ teaching }: { readonly teaching: Teaching }) {
  const { notebook, check, edit, keep } = teaching;
  useRootAttribute('data-lesson-bar');

  function assign(): void {
    const naming = check?.isCurrent && check.prepared && nameItems(notebook, check.prepared);
    if (naming) edit(naming);
    location.assign(`${siteUrl('teach/')}#own=${keep()}`);
  }

  return (
    <section class="lesson-bar" aria-label={words.name}>
      <p class="lesson-copy">
        <strong>{words.name}</strong>, {words.holds}
      </p>
      <CheckStatus teaching={teaching} />
      <button type="button" class="button primary no-print" onClick={assign}>
        {words.assign}
      </button>
    </section>
  );
}
