import { extname } from 'node:path';
import type { LanguageSupport } from './language';

export type SourceLanguage = 'c' | 'cpp' | 'java' | 'python' | 'javascript';

const BY_EXTENSION: Readonly<Record<string, SourceLanguage>> = {
  '.c': 'c',
  '.cc': 'cpp',
  '.cpp': 'cpp',
  '.cxx': 'cpp',
  '.c++': 'cpp',
  '.java': 'java',
  '.py': 'python',
  '.js': 'javascript',
  '.cjs': 'javascript',
  '.mjs': 'javascript',
};

export function sourceLanguageOf(path: string): SourceLanguage | undefined {
  return BY_EXTENSION[extname(path).toLowerCase()];
}

/** A grammar takes up to a tenth of a second to load, so a language is loaded only when a source needs it. */
export const LOAD_LANGUAGE: Readonly<Record<SourceLanguage, () => Promise<LanguageSupport>>> = {
  c: async () => (await import('./c')).C,
  cpp: async () => (await import('./c')).CPP,
  java: async () => (await import('./java')).JAVA,
  python: async () => (await import('./python')).PYTHON,
  javascript: async () => (await import('./javascript')).JAVASCRIPT,
};
