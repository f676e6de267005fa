import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { play, readLog } from '../../engine/index';
import { folderWith } from '../support/cli';

const pagesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

/** A line of only "…" stands for any lines. */
function pattern(output: string) {
  return new RegExp(`^${output.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/^…\n/gm, '[^]*')}$`);
}

describe.each(['README.md', ...pagesIn('docs'), ...pagesIn('extension/walkthrough')])('%s', (page) => {
  const text = readFileSync(page, 'utf8');
  const blocks = [...text.matchAll(/^```(mino|jsonl|console|m?js|cjs)\n([^]*?)^```/gm)];

  test('its links lead somewhere, and its examples run as shown', () => {
    const links = [...text.matchAll(/]\(([^)#:]+)[)#]/g)].map(([, path]) => resolve(dirname(page), path));
    expect(links.filter((path) => !existsSync(path))).toEqual([]);

    const { cwd, sh, write } = folderWith({ 'node_modules/.keep': '' });
    cpSync('examples', join(cwd, 'examples'), { recursive: true });
    symlinkSync(resolve('.'), join(cwd, 'node_modules/mino'));
    for (const [, language, code] of blocks) {
      if (language === 'mino') expect(play(code).problems).toEqual([]);
      else if (language === 'jsonl') expect(readLog(code).problems).toEqual([]);
      else if (language === 'console') {
        for (const [, command, output] of code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm))
          expect(sh(`{ ${command}; } 2>&1`).stdout).toMatch(pattern(output));
      } else {
        const file = language === 'cjs' ? 'example.cjs' : 'example.mjs';
        write(file, code);
        expect(sh(`node ${file}`)).toMatchObject({ status: 0, stderr: '' });
      }
    }
  });
});
