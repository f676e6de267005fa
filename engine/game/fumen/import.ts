import { isFailure, msg, type Conversion, type Message } from '../../core';
import { writeRulesStatement } from '../language/write';
import { eraseTypes, type RuleSet, type State } from '../rules/contract';
import { guideline } from '../rules/tetromino/presets';
import { decodePages } from './decode';
import { misfitOf } from './misfit';
import type { FumenPage } from './page';
import { straysFromQuiz } from './quiz';
import { Script } from './script';
import { writePages } from './write';

export interface ImportSettings {
  readonly rules?: RuleSet;
  /** The game that the pages follow, in a file that has its rules already. */
  readonly after?: State;
  /** Whether to write `reach` for each piece that can get there, and warn of the others. */
  readonly reach?: boolean;
}

/** Why the quiz on these pages could not be made the game's queue. */
function whyNoQueue(pages: readonly FumenPage[], { name, variant }: RuleSet): Message {
  if (pages.some(straysFromQuiz)) return msg('fumen.quizIgnored');
  return variant?.spec.hold === 'none' ? msg('fumen.quizWithoutHold', { rules: name }) : msg('fumen.quizUnqueued');
}

export function importFumen(text: string, settings: ImportSettings = {}): Conversion {
  const { rules = eraseTypes(guideline), after, reach = false } = settings;
  const [misfit, start] = [misfitOf(rules), after ?? rules.initial];
  if (misfit || !('stack' in start))
    return { code: 'other-rules', message: misfit ?? msg('fumen.otherRules', { rules: rules.name }) };
  const decoded = decodePages(text);
  if (isFailure(decoded)) return decoded;
  const { pages, isCutShort } = decoded;

  let script = new Script(rules, start);
  let setback = writePages(script, pages, { reach, quizPages: pages.length });
  // No statement empties a queue, so one that gets in the way of a page must not be written at all.
  if (setback?.quizStart !== undefined) {
    const { quizStart, index } = setback;
    script = new Script(rules, start);
    setback = writePages(script, pages, { reach, quizPages: quizStart });
    const why = whyNoQueue(pages.slice(quizStart, index + 1), rules);
    script.warnings.push(quizStart > 0 ? msg('fumen.fromPage', { page: quizStart + 1, why }) : why);
  }
  if (setback) {
    const cause = setback.failure?.message ?? msg('fumen.quizUnqueued');
    return { code: 'other-rules', message: msg('fumen.pageMisfit', { page: setback.index + 1, cause }) };
  }
  const { lines, warnings } = script;
  if (isCutShort) warnings.push(msg('fumen.cutShort', { pages: pages.length }));
  return { text: [...(after ? [] : [writeRulesStatement(rules), '']), ...lines].join('\n'), warnings };
}
