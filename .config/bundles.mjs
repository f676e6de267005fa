// What esbuild makes, for the full build and the watch build.
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';

export const common = {
  bundle: true,
  metafile: true,
  target: 'es2023',
  // The first selects immer's production build. The second is for dependencies written as ES modules.
  define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': '__filename' },
  minifySyntax: true,
  // Puppeteer's dependencies use the last three only if they are installed.
  external: ['vscode', 'bufferutil', 'utf-8-validate', 'supports-color'],
  logLevel: 'warning',
};
export const node = { platform: 'node', format: 'cjs', mainFields: ['module', 'main'] };
export const browser = { platform: 'browser', minify: true };

export const libraryBundles = [
  { ...node, entryPoints: { index: 'engine/index.ts' } },
  { ...node, entryPoints: { index: 'engine/index.ts' }, format: 'esm', outExtension: { '.js': '.mjs' } },
];

const DRIVERS = 'engine/hosts/node/drivers';

/** What runs beside a game that has no adapter. The command and the extension both read these files. */
const driverBundles = [
  { ...browser, entryPoints: { 'drivers/agent': `${DRIVERS}/in-page/agent.ts` } },
  {
    entryPoints: readdirSync(`${DRIVERS}/assets`, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => ({ in: `${DRIVERS}/assets/${name}`, out: `drivers/${parse(name).name}` })),
    loader: { '.py': 'copy', '.c': 'copy', '.h': 'copy' },
  },
];

export const extensionBundles = [
  ...driverBundles,
  { ...node, entryPoints: { extension: 'extension/activate-node.ts' }, minify: true },
  { ...browser, entryPoints: { 'extension-web': 'extension/activate.ts' }, format: 'cjs' },
  { ...browser, entryPoints: { webview: 'extension/web/webview.ts' } },
  { ...browser, entryPoints: { webview: 'extension/web/webview.css' } },
];
