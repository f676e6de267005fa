import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each wing of the engine may import only those before it. See docs/architecture.md. */
const WINGS = ['core', 'game', 'checks', 'editor', 'hosts'];

const NODE = {
  group: ['node:*'],
  message: 'Only engine/hosts/node and engine/hosts/cli use Node, so that the rest runs in a browser.',
};
const EDITOR = { regex: '^vscode$|/extension/', message: 'The engine knows no editor.' };
const FAMILY = { regex: '/rules/(monomino|tetromino)/', message: 'Go through the RuleSet contract.' };
const WORDS = { regex: '/messages/say$', message: 'Only an edge puts messages into words. Take a Say.' };
const CLI = { regex: '/engine/hosts/cli/', message: 'The extension and the command share only what lies below both.' };
const NODE_ROW = { regex: '/engine/hosts/node/', message: 'The web extension has no Node.' };

const USES_NODE = ['engine/hosts/node/**/*.ts', 'engine/hosts/cli/**/*.ts'];

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const layering = WINGS.map((wing, level) => {
  const upward = {
    regex: `^(\\.\\./)+(${[...WINGS.slice(level + 1), 'index'].join('|')})(/|$)`,
    message: 'Imports run one way.',
  };
  return {
    files: [`engine/${wing}/**/*.ts`],
    rules: forbid(upward, EDITOR, ...(wing === 'hosts' ? [] : [NODE, WORDS])),
  };
});

export default defineConfig(
  { ignores: ['dist', '.vscode-test', '.test-output'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' },
  },
  { files: ['test/**/*.ts', '*.mts'], extends: [ts.configs.recommended] },
  // The mutants' runner reads `solve` out of these scripts.
  {
    files: ['test/fixtures/solutions/mutated/*.js'],
    rules: { 'no-unused-vars': ['error', { varsIgnorePattern: '^solve$' }] },
  },
  {
    files: ['engine/**/*.ts', 'extension/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/only-throw-error': ['error', { allow: ['Abandoned'] }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require'],
    },
  },
  ...layering,
  { files: USES_NODE, rules: { 'no-restricted-globals': 'off' } },
  { files: ['extension/**/*.ts'], rules: forbid(NODE, FAMILY, CLI, NODE_ROW) },
  { files: ['extension/commands/stress*.ts', 'extension/commands/probe*.ts'], rules: forbid(NODE, FAMILY, CLI) },
);
