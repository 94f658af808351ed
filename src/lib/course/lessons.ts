import { parseFrontmatter } from '@astrojs/markdown-remark';
import { InputError } from '../common/input-error.ts';
import { type Lesson, readCourse } from './lesson.ts';

// Read as text: importing the lessons themselves would put their styles on every page.
const files = import.meta.glob<string>('../../pages/lessons/*.mdx', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function slugOf(path: string): string {
  return path.replace(/^.*[\\/]|\.mdx$/g, '');
}

/** The course in order. For build time only: hand an island just the fields that it needs. */
export const lessons: readonly Lesson[] = readCourse(
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [slugOf(path), parseFrontmatter(text).frontmatter]),
  ),
);

export function lessonNamed(slug: string): Lesson {
  const lesson = lessons.find((candidate) => candidate.slug === slug);
  if (!lesson) throw new InputError(`There is no lesson "${slug}" in src/pages/lessons.`);
  return lesson;
}

export function lessonNumber(lesson: Lesson): number {
  return lessons.indexOf(lesson) + 1;
}
