// Version 2 is version 1 with the rules in the header. The limits on its values come from those rules.
import * as v from 'valibot';
import { RULES_LIMITS } from '../../rules-file/schema';
import type { Variant } from '../../rules/tetromino/variant';
import { FORMAT, type Extent } from '../v1/schema';

export const VERSION_WITH_RULES = 2;

export function headerWithRules<Rules>(
  rules: v.GenericSchema<unknown, Rules>,
): v.GenericSchema<unknown, { name: string; rules: Rules }> {
  return v.strictObject({
    format: v.literal(FORMAT),
    version: v.literal(VERSION_WITH_RULES),
    name: v.pipe(v.string(), v.minLength(1), v.maxLength(255)),
    rules,
  });
}

export function extentOf({ letters, field }: Pick<Variant, 'letters' | 'field'>): Extent {
  const { box, kick, kicks } = RULES_LIMITS;
  const { width, height, top } = field;
  const margins = { position: box, tried: 2 * box + kick };
  return { letters, paints: 'A-Z', width, height, top, margins, cells: box * box, kick, tries: kicks + 1 };
}
