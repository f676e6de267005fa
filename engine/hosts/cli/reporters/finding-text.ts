// One finding as plain text, for the reporters that list findings apart from one another.
import { blockLines, type Finding } from '../../../checks/shared';
import { oneLine, type Say } from '../../../core';

/** The first line has the form that compilers use, so that CI systems and editors turn it into a link. */
export function findingText({ place, title, body }: Finding, say: Say): string {
  const prefix = place?.line === undefined ? '' : `${oneLine(place.file)}:${place.line}:${place.column ?? 1}: error: `;
  return [prefix + say(title), ...(place?.excerpt ?? []), ...blockLines(body, say)].join('\n');
}
