import type { View } from '../BoardFrame.tsx';

export const CELL_HEIGHT = 40;
export const RIM = 8;

/** The column is centred on x = 0, and cell 0 starts at y = 0. */
export function layoutOf(cellCount: number): { view: View; tileWidth: number; fontSize: number } {
  // A long column is drawn small, so its tiles widen to stay easy to see and to hit.
  const tileWidth = Math.max(84, cellCount * 11);
  const fontSize = Math.min(30, 14 + cellCount * 0.65);
  const half = tileWidth / 2 + RIM + fontSize * 1.9;
  const height = cellCount * CELL_HEIGHT + 2 * RIM + 4;
  return { view: [-half, -RIM, 2 * half, height], tileWidth, fontSize };
}
