import type { ComponentType } from 'preact';
import type { ExerciseKind, Variant, Verdict } from '../../../lib/exercises/exercise.ts';
import type { Task } from '../../../lib/exercises/task.ts';
import type { Json } from '../../../lib/trace/values.ts';

export interface WidgetProps<T extends Task = Task> {
  readonly id: string;
  readonly variant: Variant<T>;
  /** From storage, so it may be anything. */
  readonly answer: Json;
  /** The last verdict, and the answer that it was about. */
  readonly verdict?: Verdict;
  readonly judged?: Json;
  /** Some answer to this variant has passed. */
  readonly hasPassed: boolean;
  onChange(answer: Json): void;
  /** Goes back to the starter. The answer becomes earlier work. */
  onStartAgain(): void;
  /** Undoes that, where it can be undone. */
  readonly onBringBack?: () => void;
  /** Shows the verdict on a stored answer, without counting an attempt. */
  onReview(answer: Json): Promise<Verdict | null>;
  /** Stores an answer that has just been checked, and leaves its verdict on show. */
  onKeep(answer: Json): void;
  onSubmit(answer: Json): Promise<Verdict | null>;
}

/** Takes the answer to one kind of exercise. */
export type Widget = ComponentType<WidgetProps>;

const loaders = {
  predict: async () => (await import('./Predict.tsx')).Predict,
  machine: async () => (await import('./Machine.tsx')).Machine,
  play: async () => (await import('./Play.tsx')).Play,
  order: async () => (await import('./Order.tsx')).Order,
  code: async () => (await import('./WriteCode.tsx')).WriteCode,
  written: async () => (await import('./Written.tsx')).Written,
  counter: async () => (await import('./Counter.tsx')).Counter,
};

export function loadWidget(kind: ExerciseKind): Promise<Widget> {
  return loaders[kind]() as Promise<Widget>;
}
