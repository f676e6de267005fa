import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { lineSchemas } from '../../../engine/game/log/lines';
import { headerSchema, sizedSchemas } from '../../../engine/game/log/v1/schema';
import { extentOf, headerWithRules } from '../../../engine/game/log/v2/schema';
import type { Say } from '../../../engine/core/messages/message';
import { RULES_LIMITS, rulesSchema } from '../../../engine/game/rules-file/schema';
import { fieldOf } from '../../../engine/game/rules/tetromino/stack';
import { RULE_NAMES, RULE_SETS } from '../../../engine/game/rules/registry';

/**
 * The JSON Schema of one line of a log, from the definitions that the reader uses. A line alone does not say what
 * its rules are, so a tetromino game's has the sizes of the largest.
 */
export function logJsonSchema(): JsonSchema {
  const field = fieldOf({ ...RULES_LIMITS, visible: 1, ceiling: 'open' });
  const largest = sizedSchemas(extentOf({ letters: 'ABCDEFGHIJKLMNOPQRSTUVWYZ', field }));
  const headers = [
    headerSchema(RULE_NAMES),
    headerWithRules(v.pipe(v.looseObject({}), v.description('See rules.schema.json.'))),
  ];
  const { $schema, anyOf = [] } = toJsonSchema(
    v.union([...headers, lineSchemas(RULE_SETS[0]).step, largest.step, largest.seal]),
  );
  const anyRow = JSON.stringify(anyOf).replaceAll(`{${RULES_LIMITS.width}}$`, `{4,${RULES_LIMITS.width}}$`);
  return { $schema, title: 'A line of a Mino event log, version 1 or 2', anyOf: JSON.parse(anyRow) };
}

/** The JSON Schema of a rules file. The last two keys are VS Code's own. */
export function rulesJsonSchema(say: Say) {
  const { $schema, ...rest } = toJsonSchema(rulesSchema(say));
  return { $schema, title: 'Mino rules', ...rest, allowComments: true, allowTrailingCommas: true };
}
