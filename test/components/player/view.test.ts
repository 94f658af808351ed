import { expect, test } from 'vitest';
import { hiddenAmong } from '../../../src/components/player/use-choices.ts';
import { viewFromParams, viewToParams } from '../../../src/components/player/view.ts';

const read = (text) => viewFromParams(new URLSearchParams(text));

test('a view is written beside other parameters, and read back', () => {
  const view = { step: 12, hidden: ['tree', 'stack'], size: 'call', tab: 'array' };
  const params = new URLSearchParams('code=x');
  viewToParams(view, params);
  expect(decodeURIComponent(`${params}`)).toBe('code=x&step=12&hide=tree,stack&by=call&tab=array');
  expect(viewFromParams(params)).toEqual(view);
  viewToParams({ step: 0, hidden: [] }, params);
  expect(`${params}`).toBe('code=x&step=0');
});

test.each([
  ['step=0', { step: 0, hidden: [] }],
  ['step=12).', { step: 12, hidden: [] }],
  ['hide=stack,nonsense,,stack,tree.', { step: 0, hidden: ['tree', 'stack'] }],
  ['step=-3&hide=code&by=leap&tab=constructor', { step: 0, hidden: ['code'] }],
  ['step=1e9', null],
  [`step=${'9'.repeat(400)}&hide=%`, null],
  ['code=x', null],
])('rubbish is passed over: %#', (text, view) => {
  expect(read(text)).toEqual(view);
});

test('a link that hides every panel of a run hides none', () => {
  const choices = { hidden: ['tree', 'stack', 'code'] };
  expect(hiddenAmong(['stack', 'code'], choices)).toEqual([]);
  expect(hiddenAmong(['board', 'code'], choices)).toEqual(['code']);
});
