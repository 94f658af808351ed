import type { Json } from '../../trace/values.ts';
import { samePlain } from '../building/plain.ts';
import type { Case } from './judge.ts';
import { judgeMessages as messages } from './messages.ts';

/** Cases for a function that must return what `rule` does. Give the inputs smallest first. */
export function returns<Args extends Json[]>(
  rule: (...args: Args) => Json,
  inputs: readonly Args[],
): Case[] {
  return inputs.map((args) => ({
    args,
    judge(run) {
      const expected = rule(...structuredClone(args));
      if (samePlain(run.result, expected)) return null;
      return { message: messages.wrongResult(run.show(run.result), run.show(expected)) };
    },
  }));
}

/** Cases for a function that must print the lines that `rule` gives. */
export function prints<Args extends Json[]>(
  rule: (...args: Args) => (string | number)[],
  inputs: readonly Args[],
): Case[] {
  return inputs.map((args) => ({
    args,
    judge(run) {
      const expected = rule(...structuredClone(args)).map(String);
      if (samePlain(run.output(), expected)) return null;
      return { message: messages.wrongOutput(run.show(run.output()), run.show(expected)) };
    },
  }));
}

/** Cases for a function that must leave its first argument as `rule` returns it. */
export function leaves<Args extends Json[]>(
  rule: (...args: Args) => Json,
  inputs: readonly Args[],
): Case[] {
  return inputs.map((args) => ({
    args,
    judge(run) {
      const expected = rule(...structuredClone(args));
      const left = run.argumentAtEnd(0);
      if (samePlain(left, expected)) return null;
      return { message: messages.wrongArgument(run.show(left), run.show(expected)) };
    },
  }));
}
