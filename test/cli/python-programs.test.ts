import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readProgram } from '../../src/cli/read-program.ts';
import { runPython } from '../../src/lib/python/node.ts';

const top = mkdtempSync(join(tmpdir(), 'stackbook-imports-'));
afterAll(() => rmSync(top, { recursive: true }));

/** Writes the files in a folder of their own, and gives the path of the first. */
function write(files) {
  const folder = mkdtempSync(join(top, 'case-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return join(folder, Object.keys(files)[0]);
}

async function outputOf(path, text = '') {
  const files = await readProgram(path, 'python');
  const entry = { file: basename(path) };
  const { outcome, output } = await runPython({
    language: 'python',
    files,
    entry,
    input: { text },
  });
  expect(outcome).toEqual({ status: 'done' });
  return output;
}

const NAMED = 'print(__name__)';
const BESIDE = {
  'a.py': NAMED,
  'b.py': NAMED,
  'é.py': NAMED,
  'random.py': NAMED,
  'p/__init__.py': '__all__ = ["m"]',
  'p/m.py': NAMED,
  'p/n.py': 'from . import m',
  'p/q/deep.py': 'from ..m import *',
  'bare/m.py': NAMED,
  'json/m.py': NAMED,
};

// Each output is what CPython 3.14 prints when it is run in the program's folder.
test.each([
  ['import math, a as x, b', 'a b'],
  ['x = 1; import a; import é', 'a é'],
  ['import a, \\\r\n  b', 'a b'],
  ['def f():\n    try: import a\n    except ImportError: pass\nf()', 'a'],
  ['from p import (  # (both)\n    m as first,\n    n,\n)', 'p.m'],
  ['from p import *', 'p.m'],
  ['import p.n', 'p.m'],
  ['from p.q import deep', 'p.m'],
  ['from bare import m', 'bare.m'],
  ['import random', 'random'],
  ['import json\nprint(json.dumps(1))', '1'],
  ['import importlib\nfor name in ("a", "bare.m"): importlib.import_module(name)', 'a bare.m'],
  ['from importlib import import_module\nimport_module(".n", "p")', 'p.m'],
  ['__import__("b")', 'b'],
  [
    'from importlib import util\nspec = util.spec_from_file_location("x", "bare/m.py")\nspec.loader.exec_module(util.module_from_spec(spec))',
    'x',
  ],
])('%j finds its neighbours', async (text, names) => {
  expect((await outputOf(write({ 'main.py': text, ...BESIDE }))).split(/\s/).join(' ')).toBe(
    `${names} `,
  );
});

test.each([
  'sys.path.append("../../lib")',
  'sys.path += ["..", "../../lib/"]',
  'sys.path.insert(0, os.path.abspath(os.path.join(os.path.dirname(__file__), "..", os.pardir, "lib")))',
  'sys.path.append(os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__)))) + "/lib")',
  'root = Path(__file__).resolve().parents[2]\nif (root / "lib").is_dir(): sys.path.append(str(root / "lib"))',
  'sys.path.append(f"{Path(__file__).parent.parent.parent}/lib")',
  'sys.path.append(os.path.join(\n    os.getcwd(),\n    "../..",\n    "lib",\n))',
  'import here',
])('%j reaches another folder', async (change) => {
  const path = write({
    'unit/one/main.py': `import os, sys\nfrom pathlib import Path\n${change}\nimport tools`,
    'unit/one/here.py': 'import sys\nsys.path.append("../../lib")',
    'lib/tools.py': 'import more',
    'lib/more.py': NAMED,
  });
  expect(await outputOf(path)).toBe('more\n');
});

test('only source files that an import names are read', async () => {
  const path = write({
    'one/main.py':
      'import sys\nsys.path.append("..")\nimport used  # import unused\nname = "secret.txt"',
    'used.py': '',
    'unused.py': '',
    'one/secret.txt': '',
  });
  const files = await readProgram(path, 'python');
  expect(files.map(({ name }) => name)).toEqual(['main.py', '../used.py']);
});

const bytes = (text) => Buffer.from(text, 'latin1');

test.each([
  ['# -*- coding: latin-1 -*-', '\xe9\x80', 'é\x80'],
  ['#!/usr/bin/python\r\n# coding=cp1251', '\xe4\xe0', 'да'],
  ['# coding: cp1252', '\x80', '€'],
  ['# vim: set fileencoding=Shift_JIS :', '\x95\x5c', '表'],
  ['# coding: euc_kr', '\xc7\xd1', '한'],
  ['#coding:cp936', '\xba\xba', '汉'],
  ['# coding: iso8859_2', '\xb3', 'ł'],
  ['# coding: cp437', 'plain', 'plain'],
  ['\xef\xbb\xbf# coding: utf-8', '\xc3\xa9', 'é'],
  ['x = 1\n# coding: gbk', '\xc3\xa9', 'é'],
])('a neighbour that starts %j is decoded', async (opening, encoded, text) => {
  const path = write({ 'main.py': 'import a', 'a.py': bytes(`${opening}\nprint("${encoded}")`) });
  expect(await outputOf(path)).toBe(`${text}\n`);
});

test.each([
  ['# coding: cp437\nprint("\x82")', /main.py: .*“cp437”.*Save it as UTF-8/],
  ['# coding: euc-kr\n\nprint("\xc7")', /main.py: Line 3 is not in “euc-kr”/],
])('%j is refused, with its cause', async (text, words) => {
  await expect(readProgram(write({ 'main.py': bytes(text) }), 'python')).rejects.toThrow(words);
});
