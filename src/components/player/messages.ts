import { formatCount } from '../../lib/common/counted.ts';
import { keepTicks } from './ticks.ts';

export const messages = {
  player: 'Player',
  noBoard: (name: string): string =>
    `The board draws the variable “${name}”, and in this run no variable of that name holds the puzzle.`,
  controls: {
    start: 'Go to start',
    back: 'Step back',
    play: 'Play',
    pause: 'Pause',
    forward: 'Step forward',
    end: 'Go to end',
    slider: 'Step',
    size: 'Size of a step',
    sizes: { line: 'By line', call: 'By call', move: 'By move', into: 'Into helpers' },
    speed: 'Speed',
    times: (speed: number): string => `${speed}×`,
    position: (noun: string, at: number, last: number): string =>
      `${noun} ${formatCount(at)} of ${formatCount(last)}`,
    soFar: (noun: string, at: number): string => `${noun} ${formatCount(at)}`,
    move: 'move',
  },
  pictures: {
    label: 'Picture',
    all: 'All',
    board: 'Board',
    drawing: 'Drawing',
    array: 'Array',
    nodes: 'Nodes',
    variables: 'Variables',
    tree: 'Tree',
    memory: 'Memory',
    stack: 'Stack',
    code: 'Code',
    output: 'Output',
  },
  tools: {
    panels: (hidden: number): string => (hidden > 0 ? `Panels (${hidden} hidden)` : 'Panels'),
    shown: 'Panels to show',
    share: 'Share',
    picture: 'Save a picture',
    fullScreen: 'Full screen',
    leaveFullScreen: 'Leave full screen',
    menu: 'the menu',
    link: 'the link',
  },
  outcome: {
    illegal: (later?: string): string =>
      `This run breaks the rules.${later ? ` Later: ${later}` : ''}`,
    go: 'Show that step',
  },
  parts: {
    panel: 'this panel',
    player: 'this figure',
  },
};

const asCode = (text: string): string => `\`${keepTicks(text)}\``;
const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** With a comma alone, "is 6, 6 < 11" would read as one expression. */
const listed = (clauses: readonly string[]): string =>
  capital(clauses.join(clauses.length === 2 ? ', and ' : ', '));

/** Line 0 is any line of a figure that does not show its code. */
const atLine = (word: string, line: number): string => (line ? ` ${word} line ${line}` : '');
const theLine = (line: number): string => (line ? `line ${line}` : 'the code');

/** One sentence for each kind of step, and the clauses that it is made of. Backticks mark code. */
export const narration = {
  calls: (caller: string | undefined, call: string, isBrief: boolean): string =>
    caller
      ? `${asCode(caller)} calls ${asCode(call)} and waits${isBrief ? '' : ': a new frame goes on the stack'}.`
      : `the program calls ${asCode(call)}${isBrief ? '' : ', and its frame goes on the stack'}.`,
  returns: (call: string, result: string): string =>
    `${asCode(call)} ${result ? `returns ${asCode(result)}` : 'is finished'}`,
  reachesEnd: (call: string, result: string): string =>
    `${asCode(call)} reaches its end, and gives back ${asCode(result)}`,
  carriesOn: (line: number | null, isBrief: boolean): string =>
    line === null || (isBrief && !line)
      ? '.'
      : isBrief
        ? `: back to line ${line}.`
        : `: its frame comes off, and the one below carries on${atLine('from', line)}.`,
  pauses: (call: string, line: number, result: string): string =>
    `${asCode(call)} ${result && `hands back ${asCode(result)} and `}pauses${atLine('at', line)}. Its frame is put aside, to go on later.`,
  resumes: (call: string): string =>
    `${asCode(call)} goes on from where it paused, and its frame goes back on the stack.`,
  throws: (name: string | undefined, line: number): string =>
    `${name ? asCode(name) : 'The program'} is stopped by an error${atLine('on', line)}.`,
  ended: (result: string): string =>
    `The program has finished${result ? `, with the result ${asCode(result)}` : ''}.`,
  after: (clauses: readonly string[], sentence: string): string =>
    clauses.length > 0 ? `${listed(clauses)}. ${sentence}` : sentence,
  andThen: (clauses: readonly string[], sentence: string): string =>
    `${listed(clauses)}; then ${sentence}`,
  because: (reasons: readonly string[], outcome: string): string =>
    reasons.length > 0 ? `${reasons.join(', and ')}, so ${outcome}` : capital(outcome),
  so: (reason: string, outcome: string): string => `${reason}, so ${outcome}`,
  skips: (code: string): string => `, which skips ${code ? asCode(code) : 'the rest'}`,
  countsAs: (truth: string): string => `, which counts as ${asCode(truth)}`,
  outside: (name: string, index: number, size: number): string =>
    `\`${name}[${index}]\` was read, but there is no such cell: ${size ? `the indices run from 0 to ${size - 1}` : `${asCode(name)} is empty`}.`,
  anArray: 'array',
  is: (name: string, value: string): string => `${asCode(name)} is ${asCode(value)}`,
  isNow: (name: string, value: string): string => `${asCode(name)} is now ${asCode(value)}`,
  added: (value: string, name: string): string => `${asCode(value)} was added to ${asCode(name)}`,
  removed: (value: string, name: string): string =>
    `${asCode(value)} was taken from ${asCode(name)}`,
  manyChanged: (count: number): string => `${formatCount(count)} more values changed`,
  printed: (text: string): string => `the program printed “${keepTicks(text)}”`,
  backIn: (call: string): string => `Back in ${asCode(call)}`,
  backAtTop: 'Back at the top level',
  asks: (line: number, test: string): string =>
    `${theLine(line)} ${/^(not |!)?[\w.$[\]]+$/.test(test) ? 'tests' : 'asks whether'} ${asCode(test)}`,
  loops: (line: number): string => `the loop${atLine('on', line)} checks for another turn`,
  runs: (line: number, code: string): string =>
    `${theLine(line)} runs${code && ` ${asCode(code)}`}`,
  next(happened: readonly string[], coming: string): string {
    const ended = coming.endsWith('…`') ? coming : `${coming}.`;
    return happened.length > 0 ? `${listed(happened)}; next, ${ended}` : `Next, ${ended}`;
  },
};
