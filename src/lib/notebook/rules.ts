import arrows from '../puzzles/arrows/rules.ts?sources';
import hanoi from '../puzzles/hanoi/rules.ts?sources';
import maze from '../puzzles/maze/rules.ts?sources';
import type { Language, SourceFile } from '../trace/run.ts';
import { PUZZLES, type Puzzle } from './notebook.ts';
import arrowsInPython from './rules/arrows.py?raw';
import hanoiInPython from './rules/hanoi.py?raw';
import mazeInPython from './rules/maze.py?raw';

const inTypeScript: Record<Puzzle, readonly SourceFile[]> = { arrows, hanoi, maze };
const inPython: Record<Puzzle, string> = {
  arrows: arrowsInPython,
  hanoi: hanoiInPython,
  maze: mazeInPython,
};

/** The files behind `stackbook/hanoi` and its like, for those that a program mentions. */
export function importedRules(source: string, language: Language): SourceFile[] {
  const mentions = (word: string): boolean => source.includes(word);
  if (!mentions('stackbook')) return [];
  return PUZZLES.filter(mentions).flatMap((puzzle) => {
    if (language === 'python') return [{ name: `stackbook/${puzzle}.py`, text: inPython[puzzle] }];
    const files = inTypeScript[puzzle];
    const door = { name: `stackbook/${puzzle}.ts`, text: `export * from '../${files[0].name}';` };
    return [door, ...files];
  });
}
