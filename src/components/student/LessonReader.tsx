import type { JSX } from 'preact';
import type { OutlineLesson } from '../../lib/classroom/assign/outline.ts';
import type { AssignmentProgress } from '../../lib/classroom/in-progress/progress.ts';
import { ownLessonOf } from '../../lib/classroom/own-items.ts';
import { siteUrl } from '../../lib/common/site-url.ts';
import type { CourseLanguage } from '../../lib/languages/languages.ts';
import { lazyPart } from '../common/lazy-part.tsx';
import { Modal } from '../common/Modal.tsx';
import { withLanguage } from '../language/language.ts';
import { messages } from './messages.ts';

const OwnLessonView = lazyPart(
  messages.theLesson,
  async () => (await import('./OwnLessonView.tsx')).OwnLessonView,
);

interface LessonReaderProps {
  /** With only its assigned exercises. */
  lesson: OutlineLesson;
  progress: AssignmentProgress;
  language: CourseLanguage;
  /** What is left and what is due. */
  status: string;
  onChoose: (id: string) => void;
  onClose: () => void;
}

/** A lesson's own exercises would not count, and are shared by everyone on this computer. */
function pointToOwnExercises(
  page: Document,
  lesson: OutlineLesson,
  choose: (id: string) => void,
): void {
  for (const widget of page.querySelectorAll<HTMLElement>('[data-exercise]')) {
    const assigned = lesson.exercises.find(({ id }) => id === widget.dataset.exercise);
    if (assigned) {
      const button = page.createElement('button');
      button.className = 'button primary assigned-exercise';
      button.style.cssText = 'display:flex;margin:1.5rem auto;white-space:normal';
      button.textContent = messages.doYours(assigned.title);
      button.addEventListener('click', () => choose(assigned.id));
      widget.before(button);
    }
    widget.remove();
  }
}

function openLinksElsewhere(page: Document): void {
  for (const link of page.querySelectorAll('a')) {
    if (link.pathname !== page.location.pathname) link.target = '_blank';
  }
}

/** Shows a lesson over the assignment, so that work kept only in memory is not left behind. */
export function LessonReader(props: LessonReaderProps): JSX.Element {
  const { lesson, progress, language, status, onChoose, onClose } = props;
  const own = ownLessonOf(progress.handIn.assignment, lesson.slug);
  return (
    <Modal label={lesson.title} class="lesson-reader" onClose={onClose}>
      {(close) => (
        <>
          <div class="row lesson-reader-bar">
            <button type="button" class="button" onClick={close}>
              <span aria-hidden="true">←</span> {messages.back}
            </button>
            <span class="muted">{status}</span>
          </div>
          {own ? (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it.
            <div class="lesson-reader-page" tabIndex={0}>
              <OwnLessonView
                lesson={own}
                progress={progress}
                onChoose={(id) => {
                  close();
                  onChoose(id);
                }}
              />
            </div>
          ) : (
            <iframe
              title={lesson.title}
              src={withLanguage(siteUrl(`lessons/${lesson.slug}/index.html?embed`), language)}
              onLoad={({ currentTarget: { contentDocument: page } }) => {
                if (!page) return;
                openLinksElsewhere(page);
                pointToOwnExercises(page, lesson, (id) => {
                  close();
                  onChoose(id);
                });
              }}
            />
          )}
        </>
      )}
    </Modal>
  );
}
