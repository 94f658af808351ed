export const messages = {
  noFigure: 'This link is to a figure that this lesson does not have.',
  badField: (label: string): string => `This link’s value for ${label} is of the wrong kind.`,
  badLink: (cause: string): string => `${cause} The figure is as it was.`,
};
