import { defineConfig } from 'vitest/config';

const EDITOR = ['test/host/*.test.ts', 'test/ui/*.test.ts'];

export default defineConfig(({ mode }) => ({
  test: {
    projects: [
      {
        test: {
          name: 'engine',
          // A project does not inherit the mode, which `npm run fuzz` sets.
          env: { MINO_FUZZ: mode },
          include: ['test/**/*.test.ts'],
          exclude: EDITOR,
          setupFiles: ['test/support/setup.ts'],
          testTimeout: 300_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'editor',
          include: EDITOR,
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
