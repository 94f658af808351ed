/** The longest link that the site makes. Anything larger travels as a file. */
export const LONGEST_LINK = 64_000;

/** The most characters of a link that each place takes, from the least. */
export const LINK_LIMITS = {
  googleClassroom: 2024,
  qrCode: 2953,
} as const;

export type LinkPlace = keyof typeof LINK_LIMITS;

export function placesTooSmallFor(link: string): LinkPlace[] {
  const places = Object.keys(LINK_LIMITS) as LinkPlace[];
  return places.filter((place) => link.length > LINK_LIMITS[place]);
}
