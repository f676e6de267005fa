import { tetrominoRules } from '../rules';
import { DEFINITIONS } from './definitions';
import { GUIDELINE } from './guideline';
import { PIVOT } from './pivot';

export const pivot = tetrominoRules(PIVOT);
export const guideline = tetrominoRules(GUIDELINE);

export const PRESETS = DEFINITIONS.map(
  (definition) => [pivot, guideline].find(({ name }) => name === definition.name) ?? tetrominoRules(definition),
);
