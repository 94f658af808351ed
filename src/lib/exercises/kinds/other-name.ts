import { pythonName } from '../../python/names.ts';
import type { Edit } from '../building/edits.ts';
import type { Source } from '../building/source.ts';
import type { MendSpec, WriteSpec } from './code.ts';

function renamer(from: string, to: string): (text: string) => string {
  const word = (name: string): RegExp => new RegExp(`(?<![\\w.])${name}(?=[(\`])`, 'g');
  return (text) => text.replace(word(from), to);
}

/** The same exercise about a function of another name. */
export function underName<Spec extends MendSpec | WriteSpec>(spec: Spec, name: string): Spec {
  const forth = {
    typescript: renamer(spec.entry, name),
    python: renamer(pythonName(spec.entry), pythonName(name)),
  };
  const back = {
    typescript: renamer(name, spec.entry),
    python: renamer(pythonName(name), pythonName(spec.entry)),
  };
  const prose = forth.typescript;
  const code = (source: Source): Source => ({
    typescript: forth.typescript(source.typescript),
    python: forth.python(source.python),
  });
  const edit =
    (original: Edit): Edit =>
    (text, language) =>
      forth[language](original(back[language](text), language));

  return {
    ...spec,
    ...('bug' in spec ? { bug: edit(spec.bug) } : { starter: spec.starter && code(spec.starter) }),
    entry: name,
    prompt: prose(spec.prompt),
    hints: spec.hints.map(prose),
    worked: prose(spec.worked),
    solution: code(spec.solution),
    cases: spec.cases.map((one) => ({ ...one, driver: one.driver && code(one.driver) })),
    mistakes: spec.mistakes.map((one) => ({
      ...one,
      edit: edit(one.edit),
      message: prose(one.message),
    })),
  };
}
