import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { play, readLog } from '../../engine/index';
import { folderWith } from '../support/cli';
import { needs } from '../support/needs';

const pagesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

/** A line of only "…" stands for any lines. */
function pattern(output: string) {
  return new RegExp(`^${output.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/^…\n/gm, '[^]*')}$`);
}

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (path: string) =>
  [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

function folderWithExamples() {
  const folder = folderWith();
  cpSync('examples', join(folder.cwd, 'examples'), { recursive: true });
  for (const name of ['dist', 'package.json'])
    cpSync(name, join(folder.cwd, 'node_modules/mino', name), { recursive: true });
  return folder;
}

describe.each(['README.md', 'README.ko.md', ...pagesIn('docs'), ...pagesIn('extension/walkthrough')])('%s', (page) => {
  const text = readFileSync(page, 'utf8');
  const blocks = [...text.matchAll(/^```(mino|jsonl|console|m?js|cjs)\n([^]*?)^```/gm)];

  test('its links lead somewhere, and its examples run as shown', () => {
    const broken = [...text.matchAll(/]\(([^)#:]*)(?:#([^)]+))?\)/g)].filter(([, link, anchor]) => {
      const path = link ? resolve(dirname(page), link) : page;
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);

    const { cwd, write } = folderWithExamples();
    for (const [, language, code] of blocks) {
      if (language === 'mino') expect(play(code).problems).toEqual([]);
      else if (language === 'jsonl') expect(readLog(code).problems).toEqual([]);
      else if (language !== 'console') {
        const file = language === 'cjs' ? 'example.cjs' : 'example.mjs';
        write(file, code);
        expect(spawnSync(process.execPath, [file], { cwd, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
      }
    }
  });

  const sessions = blocks.filter(([, language]) => language === 'console').map(([, , code]) => code);
  if (sessions.length > 0) {
    test('its commands print what is shown', (context) => {
      needs(context, 'a POSIX shell');
      const { sh } = folderWithExamples();
      for (const [, command, output] of sessions.join('').matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm))
        expect(sh(`{ ${command}; } 2>&1`).stdout).toMatch(pattern(output));
    });
  }
});
