// The benchmark is bundled as the product is, since a TypeScript loader slows every call between modules.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

const outfile = '.test-output/bench/main.js';
buildSync({
  entryPoints: ['test/bench/main.ts'],
  outfile,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  external: ['playwright-core', 'tinyglobby', '@vscode/test-electron'],
  define: { 'process.env.NODE_ENV': '"production"' },
});
execFileSync(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: 'inherit' });
