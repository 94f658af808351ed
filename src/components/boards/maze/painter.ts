import type { MazeBoard, Tile } from '../../../lib/puzzles/maze/board.ts';
import { TILES } from '../../../lib/puzzles/maze/tiles.ts';

export interface Painter {
  /** Redraws only the cells that differ from the last board, where the board can say which. */
  paint(board: MazeBoard): void;
  /** Redraws everything in the page's present colours. */
  recolour(): void;
}

/** Each tile's colour as one pixel's four bytes. The stylesheet names them `--pixel-TILE`. */
function readPalette(element: Element): Record<Tile, number> {
  const style = getComputedStyle(element);
  const swatches = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  TILES.forEach((tile, index) => {
    swatches.fillStyle = style.getPropertyValue(`--pixel-${tile}`);
    swatches.fillRect(index, 0, 1, 1);
  });
  const pixels = new Uint32Array(swatches.getImageData(0, 0, TILES.length, 1).data.buffer);
  return Object.fromEntries(TILES.map((tile, index) => [tile, pixels[index]])) as Record<
    Tile,
    number
  >;
}

export function createPainter(canvas: HTMLCanvasElement): Painter {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  let palette = readPalette(canvas);
  let image = new ImageData(1, 1);
  let shown: MazeBoard | null = null;

  function paintAll(board: MazeBoard): void {
    const { width, height } = board;
    if (image.width !== width || image.height !== height) {
      image = new ImageData(width, height);
      canvas.width = width;
      canvas.height = height;
    }
    const pixels = new Uint32Array(image.data.buffer);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) pixels[y * width + x] = palette[board.tile(x, y)];
    }
    context.putImageData(image, 0, 0);
  }

  function paintCells(board: MazeBoard, cells: ArrayLike<number>): void {
    const pixels = new Uint32Array(image.data.buffer);
    let [left, top, right, bottom] = [board.width, board.height, 0, 0];
    for (let index = 0; index < cells.length; index++) {
      const x = cells[index] % board.width;
      const y = Math.floor(cells[index] / board.width);
      pixels[cells[index]] = palette[board.tile(x, y)];
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    }
    if (cells.length > 0) context.putImageData(image, 0, 0, left, top, right - left, bottom - top);
  }

  return {
    paint(board) {
      const isSameSize = shown?.width === board.width && shown.height === board.height;
      const changed = shown && isSameSize ? board.changedSince(shown) : null;
      if (changed) paintCells(board, changed);
      else paintAll(board);
      shown = board;
    },
    recolour() {
      palette = readPalette(canvas);
      if (shown) paintAll(shown);
    },
  };
}
