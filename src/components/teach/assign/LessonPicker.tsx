import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withLesson } from '../../../lib/classroom/assign/draft.ts';
import {
  type ExerciseFilter,
  exercisesIn,
  type OutlineLesson,
  passesFilter,
} from '../../../lib/classroom/assign/outline.ts';
import { siteUrl } from '../../../lib/common/site-url.ts';
import { loadExercise } from '../../../lib/exercises/catalogue.ts';
import type { DraftProps } from './AssignForm.tsx';
import { ExerciseRow, type OfferedExercise } from './ExerciseRow.tsx';
import { messages } from './messages.ts';

const words = messages.work;

interface PickerProps extends DraftProps {
  onPreview: (offered: OfferedExercise) => void;
}

function offeredIn({ title, exercises }: OutlineLesson): OfferedExercise[] {
  return exercises.map((entry) => ({ entry, lesson: title, load: () => loadExercise(entry.id) }));
}

function LessonRow({ lesson, ...parts }: PickerProps & { lesson: OutlineLesson }): JSX.Element {
  const { draft, onChange } = parts;
  const { slug, title, minutes, exercises } = lesson;
  const [isOpen, setOpen] = useState(false);
  const isChosen = draft.lessons.includes(slug);
  const chosen = exercises.filter(({ id }) => id in draft.points).length;
  return (
    <li class="picker-lesson" data-chosen={isChosen}>
      <div class="picker-row">
        <label class="choice">
          <input
            type="checkbox"
            checked={isChosen}
            onChange={() => onChange(withLesson(draft, lesson, !isChosen))}
          />
          <strong>{title}</strong>
        </label>
        <button
          type="button"
          class="button small quiet picker-toggle"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span class="visually-hidden">{title}: </span>
          {words.lessonSize(minutes, chosen, exercises.length)}
        </button>
      </div>
      {isOpen && (
        <div class="picker-exercises">
          <ul aria-label={words.exercisesOf(title)}>
            {offeredIn(lesson).map((offered) => (
              <ExerciseRow key={offered.entry.id} offered={offered} {...parts} />
            ))}
          </ul>
          <p class="row muted">
            <a href={siteUrl(`lessons/${slug}/`)}>{words.read}</a>·
            <a href={siteUrl(`teach/guide/${slug}/`)}>{words.guide}</a>
          </p>
        </div>
      )}
    </li>
  );
}

export function LessonPicker(parts: PickerProps): JSX.Element {
  const { outline } = parts;
  const [filter, setFilter] = useState<ExerciseFilter>({ topic: '', activity: '' });
  const isFiltered = filter.topic !== '' || filter.activity !== '';
  const found = outline.flatMap(offeredIn).filter(({ entry }) => passesFilter(entry, filter));
  const topics = [...new Set(exercisesIn(outline).map(({ topic }) => topic))];

  const choice = (field: keyof ExerciseFilter, options: string[][]): JSX.Element => (
    <select
      aria-label={words.filter[field]}
      value={filter[field]}
      onChange={(event) => setFilter({ ...filter, [field]: event.currentTarget.value })}
    >
      <option value="">{words.any[field]}</option>
      {options.map(([value, name = value]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );

  return (
    <fieldset>
      <legend>{words.pick}</legend>
      <div class="row picker-filter">
        {choice(
          'topic',
          topics.map((topic) => [topic]),
        )}
        {choice('activity', Object.entries(words.activities))}
        <span class="muted" aria-live="polite">
          {isFiltered && words.found(found.length)}
        </span>
      </div>
      <ul class="picker" hidden={isFiltered}>
        {outline.map((lesson) => (
          <LessonRow key={lesson.slug} lesson={lesson} {...parts} />
        ))}
      </ul>
      {isFiltered && found.length > 0 && (
        <ul class="picker picker-found">
          {found.map((offered) => (
            <ExerciseRow key={offered.entry.id} offered={offered} namesLesson {...parts} />
          ))}
        </ul>
      )}
    </fieldset>
  );
}
