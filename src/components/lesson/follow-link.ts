import { InputError, messageOf } from '../../lib/common/input-error.ts';
import { type FigureState, figureIdIn, figureStateIn } from '../../lib/course/figure-link.ts';
import type { Input, InputField } from '../player/live/subject.ts';
import { choicesFrom } from '../player/view.ts';
import type { FigureSource } from './figure.ts';
import { messages } from './link-messages.ts';
import { loadSource } from './load-figure.tsx';
import type { LiveFigure } from './wake-figures.ts';

function isOfKind({ kind }: InputField, value: unknown): boolean {
  if (kind === 'text') return typeof value === 'string';
  return kind !== 'list' || Array.isArray(value);
}

/** The figure's input with the link's values, which may be anything, in its fields. */
async function inputFor(source: FigureSource, values: FigureState['input']): Promise<Input> {
  const { fields, defaultInput, args } = await loadSource(source);
  const input = { ...(source.input ?? defaultInput) };
  for (const field of fields.filter(({ key }) => Object.hasOwn(values, key))) {
    if (!isOfKind(field, values[field.key])) throw new InputError(messages.badField(field.label));
    input[field.key] = values[field.key];
  }
  args(input);
  return input;
}

function refuse(text: string, before: Element): void {
  const notice = document.createElement('p');
  notice.className = 'link-refusal notice is-illegal ui';
  notice.setAttribute('role', 'alert');
  notice.textContent = text;
  before.before(notice);
}

/** Puts a figure in the middle of the window, or its top at the top if it is taller. */
function bringIntoView(figure: HTMLElement): void {
  const spare = Math.max(0, innerHeight - figure.offsetHeight);
  scrollBy(0, figure.getBoundingClientRect().top - Math.max(8, spare / 2));
}

/** A figure that is no player is named by an empty element before it. */
function plainFigure(id: string | null): HTMLElement | undefined {
  let next = document.getElementById(`figure-${id}`)?.nextElementSibling;
  while (next?.matches('script, style, link')) next = next.nextElementSibling;
  return next instanceof HTMLElement ? next : undefined;
}

function showPlain(figure: HTMLElement, fragment: string): void {
  try {
    const choice = figureStateIn(fragment)?.tab;
    const labels = [...figure.querySelectorAll('label')];
    labels.find(({ textContent }) => textContent?.trim() === choice)?.click();
  } catch (error) {
    refuse(messages.badLink(messageOf(error)), figure);
  }
  bringIntoView(figure);
  if (top === window) figure.querySelector<HTMLElement>(':checked')?.focus({ preventScroll: true });
}

/** Shows what the link in the address holds, or says why it cannot. */
export async function followLink(
  figures: ReadonlyMap<HTMLElement, () => Promise<LiveFigure>>,
): Promise<void> {
  const fragment = location.hash;
  for (const notice of document.querySelectorAll('.link-refusal')) notice.remove();
  const root = document.documentElement;
  const found = [...figures].find(([{ dataset }]) => dataset.figure === figureIdIn(fragment));
  const isAlone = root.toggleAttribute('data-alone', !!found && root.hasAttribute('data-embedded'));
  for (const figure of figures.keys()) {
    figure.classList.toggle('fills', isAlone && figure === found?.[0]);
  }
  // A notice that work cannot be saved matters only once there is an edit to save.
  if (isAlone)
    found?.[0].addEventListener('input', ({ target }) => {
      if ((target as Element).closest('.listing-editor')) root.toggleAttribute('data-edits', true);
    });
  if (!found) {
    const plain = plainFigure(figureIdIn(fragment));
    if (plain) return showPlain(plain, fragment);
    refuse(messages.noFigure, document.querySelector('.prose > *') as Element);
    return scrollTo(0, 0);
  }
  const [figure, wake] = found;
  const { data, show } = await wake();
  try {
    const state = figureStateIn(fragment);
    if (state) {
      const source = data.kind === 'player' ? data.source : data.sources[0];
      const input = await inputFor(source, state.input);
      show({ at: state.at, input, code: state.edit, choices: choicesFrom(state) });
    }
  } catch (error) {
    refuse(messages.badLink(messageOf(error)), figure.querySelector('.player') as Element);
  }
  // Inside a frame, either of these would move the page around it.
  if (isAlone) return;
  bringIntoView(figure);
  if (top === window) figure.querySelector<HTMLElement>('.player')?.focus({ preventScroll: true });
}
