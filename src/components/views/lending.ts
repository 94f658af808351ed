import { createContext } from 'preact';

/** Given to a panel that stands over the stack, where the stack runs on below the screen. */
export interface Lending {
  /** The height to plan for, under the panel's head, whatever is lent. */
  readonly height: number;
  /** Lets the stack have this much of the panel's foot. */
  lend(pixels: number): void;
}

export const LendingContext = createContext<Lending | null>(null);
