import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { findChromium } from '../../.config/browser.mjs';
import { onPath } from './needs';

export const ROOT = resolve(__dirname, '../..');
const CODE_SERVER = 'code-server=4.114.0';

/** A real VS Code: the desktop program, or code-server with a browser to show it in. */
export type Host = { kind: 'desktop'; executable: string } | { kind: 'server'; prefix: string; chromium: string };

/** A Linux machine seldom has a display, so there VS Code is code-server in a headless browser. */
const wantsServer = () => process.platform === 'linux' && onPath('micromamba') !== undefined;

/** Why no VS Code can be started here, if none can. */
export function whyNoEditor(): string | undefined {
  if (process.env.MINO_VSCODE) return undefined;
  if (wantsServer()) return findChromium() ? undefined : 'it needs Chromium, and none could be installed';
  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  return hasDisplay ? undefined : 'it needs a display for VS Code, or micromamba to install code-server';
}

export async function findHost(): Promise<Host> {
  if (process.env.MINO_VSCODE) return { kind: 'desktop', executable: process.env.MINO_VSCODE };
  if (wantsServer()) {
    const chromium = findChromium()!;
    const prefix = join(ROOT, '.vscode-test', 'code-server');
    if (!existsSync(join(prefix, 'share/code-server/out/node/entry.js'))) {
      console.log(`Installing ${CODE_SERVER} from conda-forge into .vscode-test.`);
      execFileSync(
        'micromamba',
        ['create', '-q', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', CODE_SERVER],
        { stdio: 'inherit' },
      );
    }
    return { kind: 'server', prefix, chromium };
  }
  try {
    return { kind: 'desktop', executable: await downloadAndUnzipVSCode() };
  } catch (cause) {
    throw new Error('There is no VS Code to test in, and none could be downloaded. Name one in MINO_VSCODE.', {
      cause,
    });
  }
}
