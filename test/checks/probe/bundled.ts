import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';

// Bundled as the product is, since the test runner's loader slows every call between modules.
const outfile = resolve(`.test-output/probe-support-${process.env.VITEST_POOL_ID}.cjs`);
buildSync({
  entryPoints: ['test/checks/probe/support.ts'],
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  outfile,
});
export const support: typeof import('./support') = createRequire(outfile)(outfile);

/** The same rules with fewer pieces and a smaller field, which makes a probe faster. */
export function small(rules, letters = 'IT', field = { width: 7, height: 13 }) {
  const pieces = Object.fromEntries(Array.from(letters, (letter) => [letter, rules.pieces[letter]]));
  return { ...rules, pieces, order: letters, field: rules.field?.visible ? rules.field : { ...rules.field, ...field } };
}
