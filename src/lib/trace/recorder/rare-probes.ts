import { watchGenerators } from './generators.ts';
import type { Heap } from './heap.ts';
import { watchIndirectCalls } from './indirect-calls.ts';
import type { Stack } from './stack.ts';

/** Probes that few programs call, kept apart so that a page which runs none never loads them. */
export function rareProbes(stack: Stack, heap: Heap) {
  return { ...watchGenerators(stack), ...watchIndirectCalls(heap) };
}

export type RareProbes = typeof rareProbes;
