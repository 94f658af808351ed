export const messages = {
  tooLong: {
    text: (label: string, longest: number): string =>
      `${label} can have at most ${longest} characters.`,
    list: (label: string, longest: number): string =>
      `${label} can have at most ${longest} numbers.`,
  },
  eachOf: (label: string): string => `Each item of ${label}`,
};
