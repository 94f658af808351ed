import { expect, test } from 'vitest';
import { runCode } from '../../../src/lib/engines/node.ts';
import { codeCells } from '../../../src/lib/notebook/notebook.ts';
import { planNotebook, runCell } from '../../../src/lib/notebook/running.ts';
import { loadStarter, STARTERS } from '../../../src/lib/notebook/starters.ts';
import { welcome } from '../../../src/lib/notebook/welcome.ts';
import { interpret as interpretArrows } from '../../../src/lib/puzzles/arrows/interpret.ts';
import { interpret as interpretHanoi } from '../../../src/lib/puzzles/hanoi/interpret.ts';
import { interpret as interpretMaze } from '../../../src/lib/puzzles/maze/interpret.ts';
import { toPlain } from '../../../src/lib/trace/to-plain.ts';

// What each code cell prints, worked out on paper.
const printed = {
  welcome: ['5'],
  fibonacci: ['8', '8'],
  permutations: ['cat|cta|act|atc|tca|tac'],
  'merge-sort': ['1 2 5 6 7 9', '1 2 5 6 7 9'],
  'n-queens': ['. Q . .|. . . Q|Q . . .|. . Q .'],
  'flood-fill': ['oo#..|oo#..|o#...|#....'],
  'turtle-tree': ['back at the root'],
  'paste-a-function': [''],
  'shared-rows': ['. X .|. X .|. X .', '. X .|. . .|. . .'],
  'binary-search': ['7', '-1'],
  'insertion-sort': ['2 3 6 7 9'],
  brackets: ['true', 'false|false|false'],
  'linked-list': ['top', 'pot'],
  'coin-change': ['0 1 2 1 1 2 2'],
  hanoi: ['7 moves'],
  arrows: ['8 moves'],
  maze: ['ddrluurrrddrd'],
};

// The counts that the starters' words state, or that follow from them.
const calls = { fibonacci: [25, 11], permutations: [16], 'flood-fill': [21], 'turtle-tree': [31] };
const interpreters = { arrows: interpretArrows, hanoi: interpretHanoi, maze: interpretMaze };

export async function recordingsOf(notebook) {
  const recordings = [];
  for (const [id, plan] of planNotebook(notebook)) {
    const result = (await runCell(plan, (run, limits) => runCode(run, { limits }))).get(id);
    expect(result.outcome).toEqual({ status: 'done' });
    recordings.push(result.recording);
  }
  return recordings;
}

export function testStarters(language) {
  const programs = STARTERS.filter(({ topic }) => topic !== 'teaching');
  test.each(programs)('$slug prints what it should', async ({ slug, title }) => {
    const notebook =
      slug === 'welcome' && language === 'typescript' ? welcome : await loadStarter(slug, language);
    expect(notebook.title).toBe(title);
    const recordings = await recordingsOf(notebook);
    const outputs = recordings.map(({ output }) =>
      output
        .trimEnd()
        .replaceAll('\n', '|')
        .replace(/True|False/g, (word) => word.toLowerCase()),
    );
    expect(outputs).toEqual(printed[slug]);
    if (slug in calls) expect(recordings.map(({ callCount }) => callCount)).toEqual(calls[slug]);

    const [{ board }] = codeCells(notebook);
    expect(board?.puzzle).toBe(slug in interpreters ? slug : undefined);
    if (!board) return;
    const story = interpreters[slug](recordings[0], { board: board.variable });
    expect(story.stepsOf('illegal')).toEqual([]);
    expect(story.stepsOf('solved')).toHaveLength(1);
  });

  test('the pasted function is called with its field', async () => {
    const [recording] = await recordingsOf(await loadStarter('paste-a-function', language));
    const { endStep, result } = recording.call(0);
    expect(toPlain(recording.at(endStep), result)).toEqual([4, 1, 8, 2, 5]);
  });
}
