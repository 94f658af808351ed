const FORMATS = ['format', 'formatToParts', 'resolvedOptions'];

/** The classes of `Intl` that a program may use, and their methods. */
export const INTL_METHODS = {
  Collator: ['compare', 'resolvedOptions'],
  DateTimeFormat: [...FORMATS, 'formatRange'],
  DisplayNames: ['of', 'resolvedOptions'],
  ListFormat: FORMATS,
  NumberFormat: FORMATS,
  PluralRules: ['select', 'resolvedOptions'],
  RelativeTimeFormat: FORMATS,
  Segmenter: ['segment', 'resolvedOptions'],
};

export interface IntlRequest {
  readonly type: keyof typeof INTL_METHODS;
  /** One of the type's, or one of a date's three `toLocale` methods. */
  readonly method: string;
  readonly locales: readonly string[];
  readonly options: object;
  /** A number goes as text, since JSON has no `NaN`, -0 or big integer. */
  readonly args: readonly {
    readonly kind: 'json' | 'number' | 'bigint';
    readonly value: unknown;
  }[];
}

export type IntlReply =
  { readonly value: unknown } | { readonly error: string; readonly isRange: boolean };
