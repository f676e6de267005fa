// Starts the user's own Chrome, Edge or Chromium with no window, no profile and no network.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { CDPSession } from 'puppeteer-core/internal/api/CDPSession.js';
import { Connection } from 'puppeteer-core/internal/cdp/Connection.js';
import { NodeWebSocketTransport } from 'puppeteer-core/internal/node/NodeWebSocketTransport.js';
import { FailureError, msg } from '../../../core';
import { Child } from '../child';
import type { Workspace } from '../workspace';

const START_MS = 60_000;
/** How many characters of the browser's earlier output are kept, for an error message. */
const KEPT_LOG = 2000;
const FLAGS = [
  '--headless',
  '--no-startup-window',
  '--remote-debugging-port=0',
  // No name or address resolves, so neither the page nor the browser itself can connect to anything.
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  ...['background-networking', 'component-update', 'sync', 'extensions', 'breakpad', 'gpu', 'quic'].map(
    (name) => `--disable-${name}`,
  ),
  ...['--disable-renderer-backgrounding', '--disable-background-timer-throttling', '--disable-ipc-flooding-protection'],
  ...['--no-first-run', '--no-default-browser-check', '--mute-audio', '--password-store=basic', '--use-mock-keychain'],
];

function installedBrowsers(): string[] {
  const { env } = process;
  const within = (folders: readonly (string | undefined)[], names: readonly string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  const onPath = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
  const onWindows = [
    'Google/Chrome/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
    'Chromium/Application/chrome.exe',
  ];
  const onMac = ['Google Chrome', 'Microsoft Edge', 'Chromium'].map((name) => `${name}.app/Contents/MacOS/${name}`);
  return [
    ...within((env['PATH'] ?? '').split(delimiter), onPath),
    ...within([env['PROGRAMFILES'], env['PROGRAMFILES(X86)'], env['LOCALAPPDATA']], onWindows),
    ...within(['/Applications'], onMac),
  ];
}

export interface Browser {
  /** A blank tab. */
  readonly tab: CDPSession;
  readonly close: () => Promise<void>;
}

export async function startBrowser(workspace: Workspace, signal: AbortSignal | undefined): Promise<Browser> {
  const chosen = process.env['MINO_BROWSER'];
  const program = (chosen ? [chosen] : installedBrowsers()).find((path) => existsSync(path));
  if (!program) throw new FailureError('usage', msg('screen.noBrowser'));
  // Chrome refuses to run its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const words = [program, ...FLAGS, ...asRoot, `--user-data-dir=${join(workspace.folder, 'profile')}`];
  let log = '';
  let onAddress: (address: string | undefined) => void = () => undefined;
  const onStderr = (chunk: Buffer): void => {
    log = log.slice(-KEPT_LOG) + chunk.toString();
    const [, address] = /DevTools listening on (\S+)\s/.exec(log) ?? [];
    if (address) onAddress(address);
  };
  const env = { TMPDIR: workspace.folder };
  const child = new Child({ words, cwd: workspace.folder, env }, { signal, onStdout: () => undefined, onStderr });
  const ended = child.ended.catch(() => undefined);
  const close = async (): Promise<void> => void (child.kill(), await ended);
  try {
    const address = await new Promise<string | undefined>((resolve) => {
      onAddress = resolve;
      setTimeout(resolve, START_MS, undefined).unref();
      void ended.then(() => resolve(undefined));
    });
    if (!address)
      throw new FailureError('usage', msg('screen.browserFailed'), program, log.trim().split('\n').slice(-6));
    // A timeout of 0 is none. Hangs are noticed by the page's own watchdog.
    const connection = new Connection(address, await NodeWebSocketTransport.create(address), 0, 0);
    const { targetId } = await connection.send('Target.createTarget', { url: 'about:blank' });
    const { sessionId } = await connection.send('Target.attachToTarget', { targetId, flatten: true });
    const tab = connection.session(sessionId);
    if (!tab) throw new FailureError('usage', msg('screen.browserFailed'), program);
    return { tab, close };
  } catch (error) {
    await close();
    throw error;
  }
}
