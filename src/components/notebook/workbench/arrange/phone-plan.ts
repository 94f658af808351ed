import { bestOption, TIGHTENED } from '../../../views/fit.ts';
import type { Option, Size } from '../../../views/room.ts';
import { editorAt, editorHeight, outputAt, type Texts } from './text-wants.ts';
import { HEAD, LEAST_WINDOW, narrowed, type Tile } from './tiles.ts';

/** The heights of the parts of a workbench that has one column. */
export interface PhonePlan {
  readonly kind: 'column';
  readonly editor: number;
  readonly output: number;
  /** The output follows the player, where it can have all the room that it needs. */
  readonly isOutputLast: boolean;
  readonly stage: number;
  /** How much of the stage the picture has, above the stack. Missing if they are left to share it. */
  readonly picture?: number;
  /** How much of the stack is held on the screen, over the foot of a picture that leaves it no room. */
  readonly pinned?: number;
  /** The output has no head, since nothing in it is still to come. */
  readonly isOutputBare: boolean;
  /** The stack runs on below the screen, so its top frame is kept at the top. */
  readonly isLong: boolean;
}

/** The row with Run in it, the toolbar, the sentence, the controls, and the gaps between them. */
const CHROME = 236;
const FEWEST_ROWS = 4;
const SHORT_OUTPUT = 50;
const MOST = { output: 380, stack: 800, topFrames: 176 };
/** Frames wrap more on a phone than their panel reckons. */
const WRAPPING = 1.08;
/** What the top frames give up so that a picture is clear of them. They seldom need all their room. */
const SQUEEZE = 24;
const LEAST_STAGE = 190;

/**
 * The current line, the picture, the top two frames, the sentence and the controls share one screen.
 * The other frames and the output join them if they fit, and otherwise run on down the page, unless that `isFixed`.
 */
export function phonePlanFor(
  screen: Size,
  tiles: readonly Tile[],
  { code, output: printed }: Texts,
  type: number,
  isFixed: boolean,
): PhonePlan {
  const wholeEditor = code ? editorAt(code.lines, screen.width, type).height : 0;
  const leastEditor = Math.min(wholeEditor, editorHeight(FEWEST_ROWS, type));
  const isOutputBare = isFixed && !printed?.asks;
  const wholeOutput = printed
    ? outputAt(printed, screen.width).height - (isOutputBare ? HEAD - 4 : 0)
    : 0;
  const wantedOutput = Math.min(wholeOutput, printed?.asks ? 176 : MOST.output);
  const free = screen.height - CHROME - leastEditor - (code?.extra ?? 0);
  const staysAbove = isFixed || printed?.asks;
  const reserved = staysAbove ? Math.min(wantedOutput, printed?.asks ? 176 : SHORT_OUTPUT) : 0;
  const left = Math.max(LEAST_STAGE, free - reserved);

  const shown = narrowed(tiles);
  // A picture may push the code off the screen, if that lets it be whole.
  const room = { width: screen.width - 2, height: left + leastEditor };
  const stackTile = shown.find(({ name }) => name === 'stack');
  const pictureTile = shown.find((tile) => tile !== stackTile);
  // The stack may run on down the page, so it is always whole, and as low as the width allows.
  const stacks = [...(stackTile?.options ?? [])].sort(
    (a, b) => Math.max(a.width, room.width) - Math.max(b.width, room.width) || a.height - b.height,
  );
  const stack = stacks.find(({ isPart }) => !isPart) ?? { width: 0, height: 0 };
  const stackHeight = Math.min(stack.height * WRAPPING, MOST.stack);
  // Variables names the running frame, which is nearly all that a shallow stack has to say.
  const isRepeated = stackTile?.isShallow && pictureTile?.name === 'variables';
  const topFrames = isFixed || isRepeated ? 0 : Math.min(stacks[0]?.height ?? 0, MOST.topFrames);
  const clear = left - topFrames + SQUEEZE;
  const wholes = pictureTile?.options.filter(({ isPart }) => !isPart);
  const fitting = (height: number, some: readonly Option[] | undefined = wholes) =>
    some?.filter((option) => option.width <= room.width && option.height <= height);
  const options = [
    fitting(left - stackHeight),
    fitting(clear),
    pictureTile?.name === 'variables' ? fitting(clear, pictureTile.options) : [],
    fitting(left),
    fitting(left, pictureTile?.options),
    wholes,
  ].find((some) => some?.length);
  // Height is what a phone lacks, so a lower form may be chosen over a fuller one.
  const thrifty = options?.map((option) => ({
    ...option,
    merit: (option.merit ?? 1) / (1 + option.height / room.height),
  }));
  const picture: Option = thrifty ? bestOption(thrifty, room) : { width: 0, height: 0 };
  // Under the stack the current call could be hidden, so a tall tree follows the run in a window.
  const isWindowed = pictureTile?.name === 'tree' && topFrames > 0 && picture.height > clear;
  const isWhole = !picture.isPart && !isWindowed && picture.height * TIGHTENED <= room.height;
  const window = isWindowed
    ? Math.max(clear, LEAST_WINDOW.height)
    : Math.max(left - topFrames, picture.isPart ? picture.height : LEAST_WINDOW.height);
  const ownHeight = isWhole ? Math.min(picture.height, room.height) : Math.min(left, window);
  // The stack's heading is not left alone at the foot of the screen, where it would be sliced.
  const isSliced = isRepeated && !isFixed && ownHeight > left - HEAD;
  const pictureHeight = isSliced ? Math.max(ownHeight, left + HEAD / 2) : ownHeight;

  const isClear = pictureHeight <= clear;
  const pinned = isClear ? Math.min(topFrames, left - pictureHeight) : topFrames;

  const isAbreast = picture.width + stack.width <= room.width;
  const wanted = isAbreast ? Math.max(pictureHeight, stackHeight) : pictureHeight + stackHeight;
  const stage = Math.ceil(isFixed ? Math.min(wanted, left) : wanted);
  const isOutputLast = !!printed && !staysAbove && stage + wantedOutput > free;
  const output = isFixed ? Math.min(wantedOutput, Math.max(reserved, free - stage)) : wantedOutput;
  const spare = Math.max(0, free - stage - (isOutputLast ? 0 : output));
  return {
    kind: 'column',
    editor: Math.min(wholeEditor, leastEditor + (isOutputLast ? 0 : spare)),
    output,
    isOutputLast,
    stage,
    picture: isFixed || isAbreast ? undefined : pictureHeight,
    pinned: !isAbreast && pictureTile && topFrames && stage > left ? pinned : undefined,
    isOutputBare,
    isLong: stage > left,
  };
}
