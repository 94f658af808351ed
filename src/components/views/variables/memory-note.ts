// What stands after the name of a C array or struct: where it is, its full size, or that it was freed.
import { isBlock, isLiteral } from '../../../lib/pointers/pointee.ts';
import type { HeapObject } from '../../../lib/trace/values.ts';
import { wholeSizeOf } from './kinds.ts';
import { messages } from './messages.ts';

/** Empty unless it is drawn only in part. */
function sizeOf(object: HeapObject, row?: HeapObject): string {
  const size = wholeSizeOf(object);
  // Rows that `malloc` gave one by one may not all exist, nor be of one length.
  if (row && isBlock(row)) return size > object.size ? messages.rows(size) : '';
  const columns = row?.shape === 'array' ? wholeSizeOf(row) : 0;
  if (columns && (size > object.size || columns > (row?.size ?? 0)))
    return messages.table(size, columns);
  return size > object.size ? messages.cells(size) : '';
}

/** `row` is a table's first. What `isNamed` by a pointer has no heading to say where it is. */
export function noteOf(object: HeapObject, row: HeapObject | undefined, isNamed: boolean): string {
  if (object.label === 'freed') return messages.freed;
  const size = sizeOf(object, row);
  if (!isBlock(object)) return isNamed && isLiteral(object) ? messages.literal : size;
  return isNamed ? messages.onHeap(size) : size || messages.bytes(Number(object.fact?.('bytes')));
}
