import type { Json } from '../../trace/values.ts';
import { readNumber, straighten } from '../building/plain.ts';
import type { Response } from '../task.ts';

const LONGEST = 200;

export const aNumber: Response = { kind: 'number' };
export const someText: Response = { kind: 'text' };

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
    case 'choice':
      return optionIn(response.options, answer);
    case 'sequence': {
      if (!Array.isArray(answer) || answer.length === 0 || answer.length > LONGEST) return null;
      const items = answer.map((item) => optionIn(response.options, item));
      return items.includes(null) ? null : items;
    }
  }
}
