import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';

const EDITOR = ['test/extension/host/*.test.ts', 'test/extension/ui/*.test.ts'];

/** `npm test` leaves these to `npm run test:slow`, so that it takes about five minutes on two cores. */
const SLOW = [
  'test/extension/ui/*.test.ts',
  'test/hosts/windows/*.test.ts',
  'test/project/docs.test.ts',
  'test/checks/solution/{stress,source,isolation,recording,compare-boards,fix,tour,shrinking,diagnose,repeat,jobs}.test.ts',
  'test/checks/prints/{layouts,tetromino}.test.ts',
  'test/checks/probe/*.test.ts',
  'test/checks/drivers/*.test.ts',
];

/** `npm run test:unit` runs these. They import the engine's source, and need no build, compiler or browser. */
const UNIT = [
  'test/editor/**/*.test.ts',
  'test/game/{language,play,timeline,view}/*.test.ts',
  'test/game/rules/{cases,garbage,guideline,monomino,pivot}.test.ts',
  'test/checks/shared/*.test.ts',
  'test/checks/prints/{cases,labels}.test.ts',
];

/** A project's files, in the mode that the script sets. */
function files(mode: string, include: string[], exclude: string[] = []): { include: string[]; exclude: string[] } {
  if (mode === 'unit') return { include: UNIT, exclude };
  if (mode === 'quick') return { include, exclude: [...exclude, ...SLOW] };
  return { include, exclude: mode === 'slow' ? [...exclude, ...globSync(include, { ignore: SLOW })] : exclude };
}

export default defineConfig(({ mode }) => ({
  test: {
    projects: [
      {
        test: {
          name: 'engine',
          // A project does not inherit the mode, which `npm run fuzz` sets.
          env: { MINO_FUZZ: mode },
          ...files(mode, ['test/**/*.test.ts'], EDITOR),
          maxWorkers: '100%',
          setupFiles: ['test/support/setup.ts'],
          testTimeout: 300_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'editor',
          ...files(mode, EDITOR),
          // One VS Code at a time, and only once the engine's tests have left the processors free.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 900_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
}));
