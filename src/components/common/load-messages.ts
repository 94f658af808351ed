// Apart from the other common words, as every lesson loads these.
export const messages = {
  loading: (what: string): string => `Loading ${what}…`,
  failedToLoad: (what: string): string => `Could not load ${what}. Check your connection.`,
  retry: 'Try again',
};
