export const messages = {
  opened: (fileName: string): string => `Opened ${fileName}`,
};
