import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';
import { buildPage } from './build-page.mjs';
import { browser, common, extensionBundles, libraryBundles, node } from './bundles.mjs';
import './check-messages.mjs';

/**
 * The command is cut into chunks, so that each use compiles only what it needs. esbuild splits only ES modules,
 * which Node is slower to load, so each chunk is then turned into CommonJS.
 */
async function buildCommand() {
  const split = { format: 'esm', splitting: true, chunkNames: 'cli/[name]-[hash]', minify: true, write: false };
  const toCommonJs = { format: 'cjs', minify: true, banner: '"use strict";', supported: { 'dynamic-import': false } };
  const result = await build({
    ...common,
    ...node,
    ...split,
    entryPoints: { cli: 'engine/hosts/cli/main.ts', 'cli/worker': 'engine/hosts/cli/replay/worker.ts' },
    outdir: 'dist',
  });
  mkdirSync('dist/cli', { recursive: true });
  for (const { path, text } of result.outputFiles) {
    const { code } = await transform(text, toCommonJs);
    writeFileSync(path, code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
  }
  return result;
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const results = await Promise.all([
  buildCommand(),
  buildPage({ ...common, ...browser }),
  ...[...libraryBundles, ...extensionBundles].map((bundle) => build({ ...common, ...bundle, outdir: 'dist' })),
]);

// The bundles hold their dependencies, whose licences ask to go along with them.
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
// An audit looks only at what is declared as shipped.
const { packages: locked } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const undeclared = [...packages].filter((folder) => locked[folder.slice(folder.indexOf('node_modules'))]?.dev);
if (undeclared.length > 0) throw new Error(`Bundled, but not under "dependencies": ${undeclared.join(', ')}`);
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
});
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n${'-'.repeat(80)}\n`));
