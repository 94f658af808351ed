import { bestOption, TIGHTENED } from '../../../views/fit.ts';
import type { Option, Size } from '../../../views/room.ts';
import { GAP } from './plan.ts';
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
  /** The output has no head, since nothing in it is still to come. */
  readonly isOutputBare: boolean;
  /** The stack runs on below the screen, so its top frame is kept at the top. */
  readonly isLong: boolean;
}

/** The row with Run in it, the toolbar, the sentence, the controls, and the gaps between them. */
const CHROME = 236;
/** The editor's rows: as a rule, and where a picture needs the rest to be whole. */
const FEWEST_ROWS = { usual: 4, beside: 2 };
const SHORT_OUTPUT = 50;
/** An output that takes typing: as a rule, and once it has been answered, where a picture needs the rest. */
const ASKING = { usual: 176, least: HEAD + 48 };
const NOTICE = { columns: 26, row: 18, edges: 13, least: 44 };
/** A plainer form that leaves a frame in view is taken if it has this share of the best one's merit. */
const NEARLY = 0.75;
const MOST = { output: 380, stack: 800, topFrames: 176 };
/** Frames wrap more on a phone than their panel reckons. */
const WRAPPING = 1.08;
/** What the top frames give up to a picture. They seldom need all their room. */
const SQUEEZE = 24;
const LEAST_STAGE = 190;
const ONE_FRAME = HEAD + 40;
const STACK_SHARE = 0.25;

/**
 * The current line, the picture, the top two frames, the sentence and the controls share one screen.
 * Nothing lies over a picture: one that needs the room of those frames has it, and they follow below.
 * The other frames and the output join them if they fit, and otherwise run on down the page, unless that `isFixed`.
 */
export function phonePlanFor(
  screen: Size,
  tiles: readonly Tile[],
  { code, output: printed, notice = 0 }: Texts,
  type: number,
  isFixed: boolean,
): PhonePlan {
  const wholeEditor = code ? editorAt(code.lines, screen.width, type).height : 0;
  const leastEditor = Math.min(wholeEditor, editorHeight(FEWEST_ROWS.usual, type));
  const lendable = leastEditor - Math.min(wholeEditor, editorHeight(FEWEST_ROWS.beside, type));
  const isOutputBare = isFixed && !printed?.asks;
  const wholeOutput = printed
    ? outputAt(printed, screen.width).height - (isOutputBare ? HEAD - 4 : 0)
    : 0;
  const wantedOutput = Math.min(wholeOutput, printed?.asks ? ASKING.usual : MOST.output);
  const noticeHeight =
    notice &&
    Math.max(NOTICE.least, Math.ceil(notice / NOTICE.columns) * NOTICE.row + NOTICE.edges);
  const extra = (code?.extra ?? 0) - (code?.folded ?? 0);
  const free = screen.height - CHROME - leastEditor - extra - noticeHeight;
  const isTypedIn = printed?.asks && (printed.waits || printed.hasWaited);
  const staysAbove = isFixed || isTypedIn;
  const leastOutput = printed?.asks ? ASKING[printed.waits ? 'usual' : 'least'] : SHORT_OUTPUT;
  const reserved = staysAbove ? Math.min(wantedOutput, leastOutput) : 0;
  const gap = isTypedIn && !isFixed ? GAP : 0;
  const left = Math.max(LEAST_STAGE, free - reserved - gap);

  const shown = narrowed(tiles);
  // A picture may push all that is above it off the screen, if that lets it be whole.
  const height = Math.max(left + leastEditor, isFixed ? 0 : screen.height - CHROME);
  const room = { width: screen.width - 2, height };
  const stackTile = shown.find(({ name }) => name === 'stack');
  const pictureTile = shown.find((tile) => tile !== stackTile);
  // The stack may run on down the page, so it is always whole, and as low as the width allows.
  const stacks = [...(stackTile?.options ?? [])].sort(
    (a, b) => Math.max(a.width, room.width) - Math.max(b.width, room.width) || a.height - b.height,
  );
  const stack = stacks.find(({ isPart }) => !isPart) ?? { width: 0, height: 0 };
  const stackHeight = Math.min(stack.height * WRAPPING, MOST.stack);
  // Variables names the running frame, which is nearly all that a shallow stack has to say.
  // The memory view shows every frame, and scrolls to the running one in any room.
  const isMemory = pictureTile?.name === 'memory';
  const isRepeated = isMemory || (stackTile?.isShallow && pictureTile?.name === 'variables');
  const topFrames = isFixed || isRepeated ? 0 : Math.min(stacks[0]?.height ?? 0, MOST.topFrames);
  const clear = left - topFrames + SQUEEZE;
  const wholes = pictureTile?.options.filter(({ isPart }) => !isPart);
  const fitting = (height: number, some: readonly Option[] | undefined = wholes) =>
    some?.filter((option) => option.width <= room.width && option.height <= height);
  const data = pictureTile?.name === 'variables' ? pictureTile.options : [];
  const best = Math.max(...(fitting(Infinity) ?? []).map(({ merit = 1 }) => merit));
  const options = [
    fitting(clear),
    fitting(clear, data),
    fitting(left - ONE_FRAME, data)?.filter(
      ({ merit = 1, isPart }) => !isPart && merit >= NEARLY * best,
    ),
    fitting(pictureTile?.name === 'tree' ? left - ONE_FRAME : left + lendable),
    fitting(left + lendable, data),
    fitting(Infinity, data),
    wholes,
  ].find((some) => some?.length);
  // Height is what a phone lacks, so a lower form may be chosen over a fuller one.
  const thrifty = options?.map((option) => ({
    ...option,
    merit: (option.merit ?? 1) / (1 + option.height / room.height),
  }));
  const picture: Option = thrifty ? bestOption(thrifty, room) : { width: 0, height: 0 };
  // A tree that would leave no frame in view follows the run in a window, and a drawing takes any size.
  const isCut = picture.width > room.width || picture.height > left - ONE_FRAME;
  const isWindowed = pictureTile?.name === 'tree' && topFrames > 0 && isCut;
  const isScaled = pictureTile?.name === 'drawing' && topFrames > 0;
  const isWhole = !picture.isPart && !isWindowed && picture.height * TIGHTENED <= room.height;
  // Data that is too tall to be whole has a whole screen, and not only what the rest leaves.
  const takesAll = picture.isPart || (data.length > 0 && !isFixed);
  const window = isWindowed
    ? Math.min(picture.height, Math.max(clear, LEAST_WINDOW.height))
    : Math.max(left - topFrames, takesAll ? picture.height : left - ONE_FRAME);
  const tallest = isScaled
    ? Math.max(LEAST_STAGE, left - ONE_FRAME)
    : isMemory
      ? left + lendable
      : room.height;
  const ownHeight = isWhole
    ? Math.min(picture.height, tallest)
    : Math.min(takesAll && !isWindowed ? room.height : left, window);
  // Data that is seen only in part gets one of the editor's rows, for one more array.
  const bonus =
    !isFixed && picture.isPart && data.length > 0 && ownHeight <= left ? lendable / 2 : 0;
  const lent = isFixed ? 0 : Math.max(bonus, Math.min(lendable, ownHeight - left));
  // The stack's heading is not left alone at the foot of the screen, where it would be sliced.
  const isSliced = stackTile && !isFixed && ownHeight > left - HEAD;
  const pictureHeight = isSliced ? Math.max(ownHeight, left + lent + 2) : ownHeight + bonus;

  const isAbreast = picture.width + stack.width <= room.width;
  const wanted = isAbreast ? Math.max(pictureHeight, stackHeight) : pictureHeight + stackHeight;
  const stage = Math.ceil(isFixed ? Math.min(wanted, left) : wanted);
  // Where nothing can run on below, the stack gives way first, down to its top frames.
  const fewFrames = Math.min(stackHeight, Math.max(ONE_FRAME, stage * STACK_SHARE));
  const fixedPicture = wanted > left ? Math.min(picture.height, stage - fewFrames) : undefined;
  const isOutputLast = !!printed && !staysAbove && stage + wantedOutput > free;
  const shownStage = isFixed ? stage : Math.min(stage, pictureHeight + ONE_FRAME);
  const output = staysAbove
    ? Math.min(wantedOutput, Math.max(reserved, free - gap - shownStage))
    : wantedOutput;
  const spare = Math.max(0, free - stage - (isOutputLast ? 0 : output));
  return {
    kind: 'column',
    editor: Math.min(wholeEditor, leastEditor - lent + (isOutputLast ? 0 : spare)),
    output,
    isOutputLast,
    stage,
    picture: isAbreast ? undefined : isFixed ? fixedPicture : pictureHeight,
    isOutputBare,
    isLong: stage > Math.max(LEAST_STAGE, free - (staysAbove ? output : 0)),
  };
}
