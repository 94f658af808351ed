import type { LibraryName } from '../guest/libraries.ts';
import assert from './assert.ts?script';
import buffer from './buffer.ts?script';
import events from './events.ts?script';
import fs from './fs.ts?script';
import intl from './intl.ts?script';
import jsonFaults from './json-faults.ts?script';
import path from './path.ts?script';
import process from './process.ts?script';
import prompts from './prompts.ts?script';
import readline from './readline.ts?script';
import small from './small-modules.ts?script';
import turtle from './turtle.ts?script';
import util from './util.ts?script';

/** Each script's value makes its modules, given the guest's `Kit` and a module's name. */
export const LIBRARY_SCRIPTS: Record<LibraryName, string> = {
  assert,
  'assert/strict': small,
  buffer,
  console: small,
  events,
  fs,
  'fs/promises': small,
  intl,
  'json-faults': jsonFaults,
  module: small,
  os: small,
  path,
  perf_hooks: small,
  process,
  'prompt-sync': prompts,
  readline,
  'readline/promises': small,
  'readline-sync': prompts,
  timers: small,
  'timers/promises': small,
  turtle,
  url: small,
  util,
};
