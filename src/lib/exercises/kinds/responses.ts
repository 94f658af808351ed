import type { Json } from '../../trace/values.ts';
import { readNumber, straighten } from '../building/plain.ts';
import type { Response } from '../task.ts';
import { readValue } from './typed-value.ts';

const LONGEST = 200;

export const aNumber: Response = { kind: 'number' };
export const someText: Response = { kind: 'text' };

export const anyValue: Response = { kind: 'value' };
export const someLines: Response = { kind: 'lines' };

export function oneOf(options: readonly (string | number)[]): Response {
  return { kind: 'choice', options: options.map(String) };
}

export function aListOf(options: readonly (string | number)[]): Response {
  return { kind: 'sequence', options: [...new Set(options.map(String))] };
}

function optionIn(options: readonly string[], value: unknown): string | null {
  const isScalar = ['string', 'number', 'boolean'].includes(typeof value);
  return isScalar && options.includes(String(value)) ? String(value) : null;
}

/** Spaces cannot be counted on a screen, so they are not held against the learner. */
function readLines(answer: unknown): string[] | null {
  const text = Array.isArray(answer) ? answer.join('\n') : answer;
  if (typeof text !== 'string' || text.length > 10 * LONGEST) return null;
  const lines = straighten(text).trim().replaceAll('"', "'").split('\n');
  const tidy = (line: string): string => line.trim().replace(/\s+/g, ' ');
  return lines[0] === '' ? null : lines.map(tidy);
}

/** An answer in the one form that is compared; null where it is no answer at all. */
export function readResponse(response: Response, answer: unknown): Json {
  switch (response.kind) {
    case 'number':
      return readNumber(answer);
    case 'text': {
      if (typeof answer !== 'string' || answer.length > LONGEST) return null;
      const text = straighten(answer).trim();
      return text.replace(/^(['"])(.*)\1$/, '$2').replace(/\s+/g, ' ') || null;
    }
    case 'value':
      return readValue(answer);
    case 'lines':
      return readLines(answer);
    case 'choice':
      return optionIn(response.options, answer);
    case 'sequence': {
      if (!Array.isArray(answer) || answer.length === 0 || answer.length > LONGEST) return null;
      const items = answer.map((item) => optionIn(response.options, item));
      return items.includes(null) ? null : items;
    }
  }
}
