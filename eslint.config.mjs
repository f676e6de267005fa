import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of the engine may import only those on the rows above it. See docs/architecture.md. */
const LAYERS = [
  ['rules'],
  ['language', 'timeline'],
  ['view'],
  ['log'],
  ['game'],
  ['fumen', 'stress'],
  ['services'],
  ['debug'],
  ['cli'],
];

const NODE = { group: ['node:*'], message: 'Only engine/cli uses Node, so that the rest runs in a browser.' };
const EDITOR = { regex: '^vscode$|/extension/', message: 'The engine knows no editor.' };
const FAMILY = { regex: '/rules/(monomino|tetromino)/', message: 'Go through the RuleSet contract.' };
const CLI = { regex: '/engine/cli/', message: 'The web extension has no Node.' };

/** Fumen is about tetrominoes and stress about the judge's problems, so these know one family. */
const KNOWS_A_FAMILY = ['rules', 'fumen', 'stress', 'cli'];

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const layering = LAYERS.flatMap((row, level) =>
  row.map((folder) => {
    const others = LAYERS.slice(level)
      .flat()
      .filter((other) => other !== folder);
    const upward = { regex: `^(\\.\\./)+(${[...others, 'index'].join('|')})(/|$)`, message: 'Imports run one way.' };
    return {
      files: [`engine/${folder}/**/*.ts`],
      rules: forbid(
        upward,
        EDITOR,
        ...(folder === 'cli' ? [] : [NODE]),
        ...(KNOWS_A_FAMILY.includes(folder) ? [] : [FAMILY]),
      ),
    };
  }),
);

export default defineConfig(
  { ignores: ['dist', '.vscode-test', '.test-output'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' },
  },
  { files: ['test/**/*.ts', '*.mts'], extends: [ts.configs.recommended] },
  {
    files: ['engine/**/*.ts', 'extension/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/only-throw-error': ['error', { allow: ['Mistake'] }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require'],
    },
  },
  ...layering,
  { files: ['engine/cli/**/*.ts'], rules: { 'no-restricted-globals': 'off' } },
  { files: ['extension/**/*.ts'], ignores: ['extension/commands/stress.ts'], rules: forbid(NODE, FAMILY, CLI) },
);
