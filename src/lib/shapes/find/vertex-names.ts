import { isRef, type Value } from '../../trace/values.ts';
import { type History, isCollection, lifeOf } from '../history.ts';

/**
 * One name for all the ways in which a program can write a vertex: an object's key is a string
 * where its lists hold numbers, and two tuples with the same contents are one key.
 */
export function vertexName(history: History, value: Value): string | null {
  if (value == null || typeof value === 'boolean') return null;
  if (!isRef(value)) return String(value);
  const life = lifeOf(history, value);
  if (life?.typeName === 'tuple' && !life.held) return `(${life.writes.map((each) => each.value)})`;
  return life && (life.shape === 'record' || !isCollection(life)) ? `\0${life.id}` : null;
}

export const isNumeric = (name: string): boolean => /^-?\d+$/.test(name);
