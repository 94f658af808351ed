import { InputError } from './input-error.ts';

export type Value = string | number;

/** A code and the values that its sentence needs. */
export type Reason = readonly [code: string, ...values: Value[]];

/** Bad input whose reason can be stored without its words. */
export class Refused extends InputError {
  readonly reason: Reason;

  constructor(reason: Reason, text: string) {
    super(text);
    this.reason = reason;
  }
}
