import { chmodSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { CLANG, needs } from '../../support/needs';
import { C, CPP, JS, PASSED, PY, stress } from './stress';

const MINE = { 'input.txt': '1\n1 1 1\n', 'output.txt': 'mine' };

describe('a comment decides nothing', () => {
  const fromFile = JS.replace("'/dev/stdin'", "'input.txt'");

  test.each([
    ["// const helper = require('./helper');"],
    ["/*\nimport fs from 'fs';\n*/"],
    ["// const text = fs.readFileSync('/dev/stdin');"],
    ["const hint = `\nimport fs from './fs'`;"],
  ])('%j', (comment) => {
    const text = `${comment}\nrequire('fs').writeFileSync(__dirname + '/output.txt', 'theirs');\n${fromFile}`;
    const { folder, ...result } = stress({ ...MINE, 'a.js': text, 'helper.js': '' }, 'a.js');
    expect(result).toMatchObject({ ...PASSED, stderr: expect.stringContaining('reads its input from a file') });
    expect(folder.read('output.txt')).toBe('mine');
  });
});

describe('a solution of several files touches none of the user’s', () => {
  const solutions = (full: (name: string) => string): Record<string, Record<string, string>> => ({
    'main.js': {
      'main.js': "require('./lib/solve');",
      'lib/solve.js': `require('../main'); require('../limits.json');
require('fs').writeFileSync(require('path').join(__dirname, '../output.txt'), '');\n${JS}`,
      'limits.json': '{}',
    },
    'main.mjs': {
      'main.mjs': "export * from './log.mjs';\nawait import('./solve.js');",
      'log.mjs': `import fs from 'fs'; fs.writeFileSync(\`\${${full('')}}/output.txt\`, '');`,
      'solve.js': JS,
    },
    'main.py': {
      'main.py': 'from lib import (log as journal,  # first\n  solve)',
      'lib/log.py': 'from . import paths\nopen(paths.HERE + "/../output.txt", "w")',
      'lib/paths.py': 'import os\nHERE = os.path.dirname(__file__)',
      'lib/solve.py': `import os, sys\nsys.stdin = open(os.path.join(os.path.dirname(__file__), "input.txt"))\n${PY}`,
    },
    'main.c': {
      'main.c': `#include "lib/log.h"\n${C.replace('scanf("%d", &n);', 'fclose(fopen(LOG, "w")); $&')}`,
      'lib/log.h': `#define LOG ${full('output.txt')} // "why"\n`,
    },
  });

  test.for(Object.keys(solutions(String)))('%s', (main, context) => {
    const theirs = folderWith(MINE);
    const files = solutions((name) => JSON.stringify(join(theirs.cwd, name)))[main];
    if (main.endsWith('.c')) needs(context, 'gcc and g++');
    const { folder, ...result } = stress({ ...MINE, ...files }, main);
    expect(result).toMatchObject({ status: 0, verdict: 'ok', made: [] });
    expect([folder.read('output.txt'), theirs.read('output.txt')]).toEqual(['mine', 'mine']);
  });

  test('and a crash is placed in the user’s own file', () => {
    const files = { 'main.py': 'import helper', 'helper.py': '\n[][1]' };
    expect(stress(files, 'main.py', { input: '1 1 1' }).error).toMatchObject({ place: 'helper.py:2' });
  });
});

describe('where gcc and g++ are Clang with libc++, as on macOS', () => {
  test.for([
    ['a.cpp', `#include <bits/stdc++.h>\nchar narrowed[] = { 200 };\n${CPP.replace(/^#include.*/gm, '')}`],
    ['a.c', `undeclared() { return abs(-1); }\n${C.replace('#include <stdlib.h>', '')}`],
  ])('%s compiles as it does on the judge', ([name, text], context) => {
    needs(context, 'Clang and libc++', 'symbolic links');
    const flags = `-stdlib=libc++ -Wl,-rpath,${CLANG}/../lib -L${CLANG}/../lib`;
    const tools = folderWith({ 'g++': `#!/bin/sh\nexec ${CLANG}/clang++ ${flags} "$@"` });
    chmodSync(join(tools.cwd, 'g++'), 0o755);
    symlinkSync(join(CLANG, 'clang'), join(tools.cwd, 'gcc'));
    const env = { PATH: [tools.cwd, CLANG, process.env.PATH].join(delimiter) };
    expect(stress({ [name]: text }, name, { env })).toMatchObject({ status: 0, verdict: 'ok' });
  });
});
