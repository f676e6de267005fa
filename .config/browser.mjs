// Finds the Chromium that shows VS Code and the page to the tests. Run as a script, it installs one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.MINO_CHROMIUM ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

const AS_ROOT = 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium';
const AS_USER = 'npx --no playwright-core install --no-shell chromium';

if (process.argv[2] === 'install') {
  for (const command of process.getuid?.() === 0 ? [AS_ROOT, AS_USER] : [AS_USER]) {
    if (findChromium()) break;
    console.log(`The editor's tests need Chromium. Running: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
}
