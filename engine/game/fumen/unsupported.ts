import { msg, type Message } from '../../core';
import type { RuleSet } from '../rules/contract';
import { FIELD } from './page';

/** Why fumen cannot hold a game under these rules, if it cannot. */
export function whyUnsupported({ name: rules, variant }: RuleSet): Message | undefined {
  if (!variant) return msg('fumen.otherRules', { rules });
  if (variant.field.width !== FIELD.width) return msg('fumen.otherWidth', { rules, width: variant.field.width });
  const pieces = [...variant.pieces.values()].filter(({ isUsual }) => !isUsual).map(({ letter }) => letter);
  return pieces.length > 0 ? msg('fumen.otherPieces', { rules, pieces }) : undefined;
}
