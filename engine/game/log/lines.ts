import type { RuleSet } from '../rules/contract';
import { releasedSchemas, sizedSchemas, type LineSchemas } from './v1/schema';
import { extentOf } from './v2/schema';

/** What a log of these rules can hold below its header. Built when asked for, so that only those who read logs pay. */
export function lineSchemas({ name, file, variant }: RuleSet): LineSchemas {
  const schemas = (file ? undefined : releasedSchemas(name)) ?? (variant && sizedSchemas(extentOf(variant)));
  if (!schemas) throw new RangeError(`No log version has the rules ${name}.`);
  return schemas;
}
