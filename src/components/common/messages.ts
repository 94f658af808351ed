export const messages = {
  loading: (what: string): string => `Loading ${what}…`,
  failedToLoad: (what: string): string => `Could not load ${what}. Check your connection.`,
  retry: 'Try again',
  copyLink: 'Copy link',
  copied: 'Copied.',
  copyByHand: 'Select the text and copy it yourself: this browser would not.',
  link: 'Link',
  loopback:
    'This link points at localhost, which is this computer, so it will not open for anyone ' +
    'else. To share it, make it on a published copy of the site.',
};
