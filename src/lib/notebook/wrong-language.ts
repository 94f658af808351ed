import type { Language } from '../trace/run.ts';
import { messages } from './messages.ts';

const PYTHON = /^\s*(def \w+\(.*\).*|for \w+ in .+):\s*$/m;
const SCRIPT = /^\s*(function \w+\(|(const|let|var) \w+(: .+)? =|console\.log\()/m;

/** For code that does not parse: the likeliest cause, if it was pasted from another language. */
export function wrongLanguageHint(source: string, language: Language): string | null {
  if (language === 'python') return SCRIPT.test(source) ? messages.looksLike('TypeScript') : null;
  return PYTHON.test(source) ? messages.looksLike('Python') : null;
}
