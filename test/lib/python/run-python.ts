import { runPython } from '../../../src/lib/python/node.ts';
import { formatValue } from '../../../src/lib/trace/format-value.ts';

/** Runs `text` as main.py. `others` are further files, by name. */
export function trace(
  text,
  { others = {}, name = undefined, args = [], input = undefined, ...options } = {},
) {
  const files = Object.entries({ 'main.py': text, ...others }).map(([name, text]) => ({
    name,
    text,
  }));
  return runPython(
    { language: 'python', files, entry: { file: 'main.py', name }, args, input },
    options,
  );
}

export const lastOf = (recording) => recording.at(recording.length - 1);

export const stepsOf = (recording) =>
  Array.from({ length: recording.length }, (_, step) => recording.at(step));

/** Variables by name, each as it would be shown. */
export function shown(snapshot, variables = snapshot.globals, maxLength = 200) {
  const text = (value) => formatValue(snapshot, value, 'python', { maxLength });
  return Object.fromEntries(variables.map(({ name, value }) => [name, text(value)]));
}
