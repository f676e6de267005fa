import { writeFileSync } from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';

// One file with only what the public API can reach, so that users need no other package's types.
const [types] = generateDtsBundle(
  [{ filePath: 'engine/index.ts', output: { noBanner: true, exportReferencedTypes: false } }],
  {
    preferredConfigPath: 'tsconfig.json',
  },
);
for (const file of ['dist/index.d.ts', 'dist/index.d.mts']) writeFileSync(file, types);
