import { inEnglish, isFailure, type Conversion } from '../../core';
import {
  exportFumen as exportDocument,
  GameDocument,
  headingOf,
  importFumen as importPages,
  linesOf,
} from '../../game';
import { checked, loaderOf, rulesNamed, rulesOf, writeLog } from './functions';
import type { AnyFamily, FumenResult, Game, ImportOptions, Options } from './types';

function resultOf(conversion: Conversion, ending = ''): FumenResult {
  if (isFailure(conversion)) return { ok: false, code: conversion.code, message: inEnglish(conversion.message) };
  return { ok: true, text: conversion.text + ending, warnings: conversion.warnings.map(inEnglish) };
}

/** The `.mino` text of a fumen, or of a link or sentence that holds one, as `mino import` writes it. */
export function importFumen(fumen: string, { reach, rules = 'guideline' }: ImportOptions = {}): FumenResult {
  return resultOf(importPages(checked(fumen), { reach, rules: rulesNamed(String(rules)) }), '\n');
}

/** A `.mino` text, or a game, as a fumen. Only a text has comments and page markers. */
export function exportFumen(source: string | Game<AnyFamily>, options: Options<string | object> = {}): FumenResult {
  const isGame = typeof source === 'object' && source !== null && 'stepAt' in source;
  const lines = linesOf(isGame ? writeLog(source) : checked(source));
  const document = new GameDocument(lines, isGame ? 'log' : 'source', rulesOf(options.rules), loaderOf(options)).read();
  const error = document.diagnostics.find(({ severity }) => severity === 'error');
  return resultOf(
    error ? { code: error.code, message: headingOf(error.span, error.message) } : exportDocument(document),
  );
}
