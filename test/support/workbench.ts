import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { _electron, chromium, type Page } from 'playwright-core';
import type { Host } from './host';

export interface Launch {
  folder: string;
  vsix?: string;
  settings?: Record<string, unknown>;
  /** Leaves workspace trust on, so that the folder opens in Restricted Mode. */
  restricted?: boolean;
  /** Paths for the workbench's start-up options, such as `extensionTestsPath`. */
  payload?: Record<string, string>;
  prepare?(page: Page): Promise<unknown>;
}

export interface Workbench {
  page: Page;

  close(): Promise<void>;
}

const QUIET = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'json.schemaDownload.enable': false,
  'remote.autoForwardPorts': false,
  'git.enabled': false,
  'files.autoSave': 'off',
  'security.workspace.trust.startupPrompt': 'never',
};

export const OFFLINE_BROWSER = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

async function startServer(
  host: Extract<Host, { kind: 'server' }>,
  home: string,
  folders: string[],
  launch: Launch,
): Promise<Workbench> {
  const node = join(host.prefix, 'bin/node');
  const args = [
    join(host.prefix, 'share/code-server/out/node/entry.js'),
    '--config',
    join(home, 'config.yaml'),
    ...folders,
    '--disable-telemetry',
    '--disable-update-check',
  ];
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  if (launch.vsix) execFileSync(node, [...args, '--install-extension', launch.vsix], { env });

  const serving = [
    '--bind-addr',
    '127.0.0.1:0',
    '--auth',
    'none',
    '--disable-proxy',
    '--disable-getting-started-override',
  ];
  const server = spawn(node, [...args, ...serving, ...(launch.restricted ? [] : ['--disable-workspace-trust'])], {
    env,
    detached: true,
  });
  const stop = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid!, 'SIGKILL');
  process.on('exit', stop);
  const authority = await new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (data) => {
      const address = /HTTP server listening on http:\/\/([\d.:]+)/.exec(String(data))?.[1];
      if (address) resolve(address);
    });
    server.stderr.resume();
    server.on('exit', () => reject(new Error('code-server stopped before it listened.')));
  });

  const browser = await chromium.launch({ executablePath: host.chromium, args: OFFLINE_BROWSER });
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await launch.prepare?.(page);
  const payload = Object.entries(launch.payload ?? {}).map(([key, path]) => [
    key,
    `vscode-remote://${authority}${path}`,
  ]);
  await page.goto(
    `http://${authority}/?${new URLSearchParams({ folder: launch.folder, payload: JSON.stringify(payload) })}`,
    { timeout: 90_000 },
  );
  return {
    page,
    async close() {
      await browser.close();
      process.off('exit', stop);
      stop();
    },
  };
}

async function startDesktop(executablePath: string, folders: string[], launch: Launch): Promise<Workbench> {
  if (launch.vsix) {
    execFileSync(
      resolveCliPathFromVSCodeExecutablePath(executablePath),
      [...folders, '--install-extension', launch.vsix],
      { shell: process.platform === 'win32' },
    );
  }
  const args = [
    ...folders,
    '--no-sandbox',
    '--skip-welcome',
    ...(launch.restricted ? [] : ['--disable-workspace-trust']),
    launch.folder,
  ];
  const app = await _electron.launch({ executablePath, args });
  return { page: await app.firstWindow(), close: () => app.close() };
}

/** Opens a folder in a VS Code of its own, with no settings or extensions but those given. */
export async function openWorkbench(host: Host, launch: Launch): Promise<Workbench> {
  const home = mkdtempSync(join(tmpdir(), 'mino-vscode-'));
  mkdirSync(join(home, 'data/User'), { recursive: true });

  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET, ...launch.settings }));

  const folders = ['--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  const { page, close } =
    host.kind === 'server'
      ? await startServer(host, home, folders, launch)
      : await startDesktop(host.executable, folders, launch);
  page.setDefaultTimeout(30_000);
  return {
    page,
    close: () => close().finally(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 })),
  };
}
