import type { RuleSet } from '../rules/contract';
import { releasedSchemas, sizedSchemas, type LineSchemas } from './v1/schema';
import { extentOf } from './v2/schema';

/** The schemas of the lines after a log's header. They are built on demand, to keep start-up fast. */
export function lineSchemas({ name, file, variant }: RuleSet): LineSchemas {
  const schemas = (file ? undefined : releasedSchemas(name)) ?? (variant && sizedSchemas(extentOf(variant)));
  if (!schemas) throw new RangeError(`No log version has the rules ${name}.`);
  return schemas;
}
