import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each wing of the engine may import only those before it. See docs/architecture.md. */
const WINGS = ['core', 'game', 'checks', 'editor', 'hosts'];
const CHECKS = ['shared', 'prints', 'solution', 'watch', 'probe'];

const NODE = {
  group: ['node:*'],
  message: 'Only engine/hosts/node and engine/hosts/cli use Node, so that the rest runs in a browser.',
};
const EDITOR = { regex: '^vscode$|/extension/', message: 'The engine knows no editor.' };
const WORDS = {
  regex: '/core$',
  importNames: ['inEnglish', 'sayIn'],
  message: 'Only a host puts messages into words. Take a Say.',
};
const ENTRY = {
  regex: '^(\\.\\./)+(engine/)?(core|game|editor|checks/[^/]+)/|/engine/hosts/.*/',
  message: "Import from the wing's or the check's index.ts.",
};
const CHECK_ENTRY = { regex: `^(\\.\\./)+(${CHECKS.join('|')})/`, message: ENTRY.message };
const CLI = { regex: '/engine/hosts/cli', message: 'The extension and the command share only what lies below both.' };
const NODE_HOST = { regex: '/engine/hosts/node', message: 'The web extension has no Node.' };

const USES_NODE = ['engine/hosts/node/**/*.ts', 'engine/hosts/cli/**/*.ts'];

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const layering = WINGS.map((wing, level) => {
  const upward = {
    regex: `^(\\.\\./)+(${[...WINGS.slice(level + 1), 'index'].join('|')})(/|$)`,
    message: 'Imports run one way.',
  };
  return {
    files: [`engine/${wing}/**/*.ts`],
    rules: forbid(
      upward,
      EDITOR,
      ENTRY,
      ...(wing === 'checks' ? [CHECK_ENTRY] : []),
      ...(wing === 'hosts' ? [] : [NODE, WORDS]),
    ),
  };
});

/** The invariants of docs/architecture.md that can be seen in the syntax. */
const NO_MESSAGE_IDS = {
  selector:
    ':matches(BinaryExpression, SwitchStatement) > MemberExpression[property.name="id"][object.property.name="message"]',
  message: 'A message is only for reading. Branch on a code.',
};
const NO_RULE_NAMES = {
  selector: 'BinaryExpression > Literal[value=/^(boj-[0-9]+|tetris-2d|guideline|srs-plus|nes|pivot)$/]',
  message: 'Ask a rule set what it has, and not which it is.',
};
const NO_LEARNT_RULES = {
  selector: 'MemberExpression[object.name="model"][property.name=/^(run|step|start|variant)$/]',
  message: 'A law must hold whatever rules were learnt, so it never plays them.',
};
const forbidSyntax = (...more) => ({ 'no-restricted-syntax': ['error', NO_MESSAGE_IDS, NO_RULE_NAMES, ...more] });

export default defineConfig(
  { ignores: ['dist', '.vscode-test', '.test-output'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' },
  },
  {
    files: ['test/**/*.ts', '*.mts'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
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
      '@typescript-eslint/only-throw-error': ['error', { allow: ['StatementError'] }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require'],
    },
  },
  ...layering,
  { files: USES_NODE, rules: { 'no-restricted-globals': 'off' } },
  { files: ['engine/**/*.ts', 'extension/**/*.ts'], rules: forbidSyntax() },
  { files: ['engine/checks/probe/judge/*laws.ts'], rules: forbidSyntax(NO_LEARNT_RULES) },
  { files: ['extension/**/*.ts'], rules: forbid(NODE, ENTRY, CLI, NODE_HOST) },
  { files: ['extension/commands/{stress,probe}*.ts', 'extension/solution/*.ts'], rules: forbid(NODE, ENTRY, CLI) },
);
