import { counted, formatCount } from '../../../lib/common/counted.ts';

export const messages = {
  title: 'Drawing',
  contents: 'Strokes',
  count: (count: number): string => counted(count, 'stroke'),
  madeBy: (call: string, count: number): string => `${call}: ${counted(count, 'stroke')}`,
  madeSoFar: (call: string, drawn: number, count: number): string =>
    `${call}: ${formatCount(drawn)} of ${counted(count, 'stroke')}`,
  asText: 'Text',
  asTextHint: 'List the strokes as text',
  earlier: (count: number): string => counted(count, 'earlier stroke'),
  lit: 'lit',
  turtle: (place: string, heading: number): string =>
    `Turtle at ${place}, facing ${heading}° anticlockwise from the right`,
  marks: {
    line: (from: string, to: string): string => `Line from ${from} to ${to}`,
    arc: (from: string, to: string): string => `Arc from ${from} to ${to}`,
    fill: (from: string, corners: number): string =>
      `Fill of ${counted(corners, 'corner')} from ${from}`,
    dot: (at: string): string => `Dot at ${at}`,
    text: (text: string, at: string): string => `“${text}” at ${at}`,
    stamp: (at: string): string => `Stamp at ${at}`,
  },
  noColour: 'no colour',
};
