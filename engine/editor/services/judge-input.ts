import { JUDGE_DROPS, judgeText } from '../../checks/solution';
import { msg, type Conversion, type Say } from '../../core';
import { parseText, starterText, type Command, type GameDocument, type RuleSet } from '../../game';

function inputOf(steps: readonly { readonly command: Command }[]): string {
  return judgeText(steps.flatMap(({ command }) => (command.type === 'block' ? command : [])));
}

/** The whole game, as the judge would give it to a solution. */
export function judgeInputOf({ rules, timeline }: GameDocument): Conversion {
  if (!rules.isJudged) return { code: 'other-rules', message: msg('editor.notJudged', { rules: rules.name }) };
  if (timeline.length === 0) return { code: 'usage', message: msg('editor.noDrops') };
  const excess = msg('editor.tooManyDrops', { drops: timeline.length, most: JUDGE_DROPS });
  return { text: inputOf(timeline.steps), warnings: timeline.length > JUDGE_DROPS ? [excess] : [] };
}

/** A judge's input cannot name its rules, so the caller must remember the rules for the new file. */
export function newGameText(rules: RuleSet, say: Say): string {
  const starter = starterText(rules, say);
  return rules.isJudged ? inputOf(parseText(starter, rules).commands) : starter;
}
