import * as v from 'valibot';
import { msg, verbatim, type Message } from '../../core';

/** Describes the first schema violation, with its path. */
export function describeIssues(
  [issue]: readonly [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]],
  whole: Message = msg('log.theLine'),
): Message {
  const dotted = v.getDotPath(issue);
  const path = dotted === null ? whole : verbatim(dotted);
  if (issue.expected === 'never') return msg('log.unknownField', { path });
  if (issue.received === 'undefined') return msg('log.missingField', { path });
  const wanted =
    issue.expected === null
      ? msg('log.wholeNumber')
      : issue.expected === 'Object'
        ? msg('log.object')
        : verbatim(issue.expected.replace(/[()]/g, ''));
  return msg('log.wrongValue', { path, isLength: issue.type.endsWith('length'), found: issue.received, wanted });
}
