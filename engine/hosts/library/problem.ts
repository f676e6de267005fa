import { inEnglish, type Diagnostic } from '../../core';
import type { Problem } from './types';

export function problemOf({ severity, code, message, span }: Diagnostic): Problem {
  return { severity, code, message: inEnglish(message), line: span.line + 1, column: span.column + 1 };
}
