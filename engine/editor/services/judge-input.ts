import type { Conversion } from '../../core/conversion';
import { parseText } from '../../game/language/parse';
import { starterText } from '../../game/language/write';
import { msg, type Say } from '../../core/messages/message';
import type { GameDocument } from '../../game/play/document';
import type { Command, RuleSet } from '../../game/rules/contract';
import { JUDGE_DROPS, judgeText } from '../../checks/solution/judge';

/** Whether the rules are a judge's problem, whose input is a count and then the drops. */
export function isJudged({ vocabulary }: RuleSet): boolean {
  return vocabulary.triple !== undefined;
}

function inputOf(steps: readonly { readonly command: Command }[]): string {
  return judgeText(steps.flatMap(({ command }) => (command.type === 'block' ? command : [])));
}

/** The whole game, as the judge would give it to a solution. */
export function judgeInputOf({ rules, timeline }: GameDocument): Conversion {
  if (!isJudged(rules)) return { code: 'other-rules', message: msg('editor.notJudged', { rules: rules.name }) };
  if (timeline.length === 0) return { code: 'usage', message: msg('editor.noDrops') };
  const excess = msg('editor.tooManyDrops', { drops: timeline.length, most: JUDGE_DROPS });
  return { text: inputOf(timeline.steps), warnings: timeline.length > JUDGE_DROPS ? [excess] : [] };
}

/** A judge's input cannot name its rules, so whoever opens one must remember them. */
export function newGameText(rules: RuleSet, say: Say): string {
  const starter = starterText(rules, say);
  return isJudged(rules) ? inputOf(parseText(starter, rules).commands) : starter;
}
