import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { VERSION } from '../../engine/log/format';
import { headerSchema, logSchemas } from '../../engine/log/schema';
import { RULE_NAMES, RULE_SETS } from '../../engine/rules/registry';

/** The JSON Schema of one line of a log, from the definitions that the reader uses. */
export function logJsonSchema(): JsonSchema {
  const lines = RULE_SETS.map(logSchemas).flatMap(({ step, seal }) => [step, seal]);
  const { $schema, anyOf = [] } = toJsonSchema(v.union([headerSchema(RULE_NAMES), ...lines]));
  // The rule sets of a family have the same lines.
  const distinct = new Map(anyOf.map((line) => [JSON.stringify(line), line]));
  return { $schema, title: `A line of a Mino event log, version ${VERSION}`, anyOf: [...distinct.values()] };
}
