import { instrument } from '../../../src/lib/trace/instrument/instrument.ts';
import { packTerms } from '../../../src/lib/trace/packed-terms.ts';
import { record } from '../../../src/lib/trace/record.ts';
import { rareProbes } from '../../../src/lib/trace/recorder/rare-probes.ts';

/** Instruments source text as the build does. `others` are files that it may import. */
export function compile(text, { file = 'main.js', others = {} } = {}) {
  const find = (name) => (name in others ? { name, text: others[name] } : undefined);
  const { code, routines, sites, terms } = instrument(
    { name: file, text },
    { language: 'javascript', find },
  );
  const body = `let console;return { modules: ${code}, useConsole(made) { console = made; } }`;
  return { ...new Function(body)(), routines, sites, terms: packTerms(terms), rareProbes };
}

export function trace(text, options = {}) {
  return record(compile(text, options), options);
}

export const stepsOf = (recording) =>
  Array.from({ length: recording.length }, (_, i) => recording.at(i));

export function variable(snapshot, name) {
  const frame = snapshot.depth > 0 ? snapshot.frame(snapshot.depth - 1) : null;
  return [...(frame?.variables ?? []), ...snapshot.globals].find((each) => each.name === name);
}
