import { worthIn } from '../../../views/fit.ts';
import type { Size } from '../../../views/room.ts';
import { splitterOf } from './split.ts';
import { ACTIONS, editorAt, editorWidths, outputAt, type Texts } from './text-wants.ts';
import { NARROW, narrowed, type Tile } from './tiles.ts';

/** Where the code and the output go. The player has the rest, and shares it among its panels. */
export interface Plan {
  /** The text is `beside` the player, `above` it, or in a `corner` that the panels go round. */
  readonly kind: 'beside' | 'above' | 'corner';
  readonly text: Size;
  /** The output is to the right of the code, not under it. */
  readonly isAbreast: boolean;
  readonly output: Size;
  readonly score: number;
}

export const GAP = 10;
export const TOOLBAR = 40;
const CELL = 14;
const WEIGHTS = { code: 1.3, output: 0.6 };
/** An editor of this height shows a whole function, and more adds little. */
const AMPLE_EDITOR = 480;
const LEAST = { editor: 100, output: 60, player: 320, arm: 110 };
/** The usual arrangement gives way only to one that shows more. */
const BIASES = { beside: 0.02, corner: 0, above: -0.05, abreast: -0.05 };

/** The cost of a text column with nothing in it. */
const UNUSED = 0.1;

/** About what the sentence and the controls take of a player's height. */
const footOf = (width: number): number => (width < 640 ? 206 : width < 752 ? 170 : 136);

/** How the code and the output share some room, and how much of them it shows. */
function shareText(texts: Texts, text: Size, codeWidth: number, type: number) {
  const { code } = texts;
  const isAbreast = codeWidth < text.width;
  const editor = code && editorAt(code.lines, codeWidth, type);
  const codeHeight = code && editor ? editor.height + code.extra + ACTIONS : 0;
  const printed =
    texts.output && outputAt(texts.output, isAbreast ? text.width - codeWidth - GAP : text.width);
  const share = texts.output?.asks ? 0.45 : 0.26;
  const most = Math.max(text.height - codeHeight - GAP, share * text.height, LEAST.output);
  const height = isAbreast || !code ? text.height : Math.min(printed?.height ?? 0, most);
  const output = { width: printed?.width ?? 0, height };

  let score = printed ? WEIGHTS.output * worthIn(printed, printed.width, height) : 0;
  if (code && editor) {
    const left = text.height - (isAbreast || !printed ? 0 : height + GAP) - code.extra - ACTIONS;
    const seen = Math.min(1, left / Math.min(editor.height, AMPLE_EDITOR));
    const worth = left >= editor.height ? 1 : 0.3 + 0.55 * seen;
    score +=
      left < Math.min(LEAST.editor, editor.height) ? -2 : WEIGHTS.code * editor.merit * worth;
  }
  const outputHeight = printed?.height ?? 0;
  const whole = isAbreast
    ? Math.max(codeHeight, outputHeight)
    : codeHeight + (printed ? GAP + outputHeight : 0);
  score -= (UNUSED * Math.max(0, text.height - whole)) / text.height;
  return { isAbreast, output, score, whole };
}

/** The arrangement that shows the most in a room at least as wide as a tablet. */
export function planFor(
  room: Size,
  tiles: readonly Tile[],
  texts: Texts,
  type: number,
  toolbar = TOOLBAR,
): Plan {
  const cell = Math.max(CELL, room.width / 100);
  const [splitAll, splitFew] = [tiles, narrowed(tiles)].map((some) => splitterOf(some, room, cell));
  const none = { width: 0, height: 0 };
  const stageScore = (width: number, height: number, corner?: Size): number => {
    const stage = { width: width - 2, height: height - toolbar - footOf(width) };
    return (stage.width < NARROW ? splitFew : splitAll)(stage, corner).score;
  };
  if (!texts.code && !texts.output) {
    const score = stageScore(room.width, room.height);
    return { kind: 'beside', text: none, output: none, isAbreast: false, score };
  }

  const plans: Plan[] = [];
  function consider(kind: Plan['kind'], text: Size, codeWidth: number, stage: number): void {
    const { isAbreast, output, score } = shareText(texts, text, codeWidth, type);
    plans.push({
      kind,
      text,
      isAbreast,
      output,
      score: score + stage + BIASES[kind] + (isAbreast ? BIASES.abreast : 0),
    });
  }

  const widest =
    room.width - GAP - (room.width < 960 ? Math.max(LEAST.player, room.width * 0.55) : NARROW + 2);
  const outputWidth = Math.min(texts.output ? outputAt(texts.output).width : 0, room.width * 0.3);
  const widths = texts.code ? editorWidths(texts.code.lines, type) : [outputWidth];
  for (const codeWidth of new Set(widths.map((width) => Math.min(width, widest)))) {
    const abreast = texts.code && texts.output ? codeWidth + GAP + outputWidth : Infinity;
    for (const width of [codeWidth, abreast].filter((each) => each <= widest)) {
      const stage = stageScore(room.width - width - GAP, room.height);
      consider('beside', { width, height: room.height }, codeWidth, stage);
      if (room.width < 960 || tiles.length < 2) continue;
      const { whole } = shareText(texts, { width, height: room.height }, codeWidth, type);
      const tallest = room.height - footOf(room.width) - GAP - LEAST.arm;
      for (const height of new Set([whole, Math.min(whole, Math.round(room.height * 0.5))])) {
        if (height > tallest || height < TOOLBAR + LEAST.arm) continue;
        const corner = { width: width + GAP, height: height + GAP - toolbar };
        consider(
          'corner',
          { width, height },
          codeWidth,
          stageScore(room.width, room.height, corner),
        );
      }
    }
    const above = { width: room.width, height: room.height };
    const aboveWidth =
      abreast <= room.width ? Math.max(codeWidth, (room.width - GAP) / 2) : room.width;
    const { whole } = shareText(texts, above, aboveWidth, type);
    const height = Math.min(whole, Math.round(room.height * 0.4));
    consider(
      'above',
      { ...above, height },
      aboveWidth,
      stageScore(room.width, room.height - height - GAP),
    );
  }
  return plans.reduce((best, plan) => (plan.score > best.score ? plan : best));
}

/** In a notebook, the widths and heights on offer, smallest first. */
const CELL_SIZES: readonly Size[] = [
  { width: 1216, height: 480 },
  { width: 1216, height: 592 },
  { width: 1500, height: 740 },
  { width: 1860, height: 1000 },
];

/** The smallest size for a notebook's cell that shows about as much as the whole window would. */
export function cellSizeFor(
  window: Size,
  tiles: readonly Tile[],
  texts: Texts,
  type: number,
): Size {
  const sizes = CELL_SIZES.map(({ width, height }) => ({
    width: Math.min(width, window.width),
    height: Math.min(height, Math.max(384, window.height)),
  }));
  const scores = sizes.map((size) => planFor(size, tiles, texts, type).score);
  return sizes[scores.findIndex((score) => score > Math.max(...scores) - 0.16)];
}
