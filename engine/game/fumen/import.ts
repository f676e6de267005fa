import { isFailure, msg, type Conversion, type Message } from '../../core';
import { writeRulesStatement } from '../language/write';
import { eraseTypes, type RuleSet, type State } from '../rules/contract';
import { guideline } from '../rules/tetromino/presets';
import { decodePages } from './decode';
import type { FumenPage } from './page';
import { breaksQuizOrder } from './quiz';
import { Script } from './script';
import { whyUnsupported } from './unsupported';
import { writePages } from './write';

export interface ImportSettings {
  readonly rules?: RuleSet;
  /** The state that the pages continue from, when they are inserted into an existing file. */
  readonly after?: State;
  /** Whether to write `reach` for each piece that can get there, and warn of the others. */
  readonly reach?: boolean;
}

/** Why the quiz on these pages could not be made the game's queue. */
function whyNoQueue(pages: readonly FumenPage[], { name, variant }: RuleSet): Message {
  if (pages.some(breaksQuizOrder)) return msg('fumen.quizIgnored');
  return variant?.spec.hold === 'none' ? msg('fumen.quizWithoutHold', { rules: name }) : msg('fumen.quizUnqueued');
}

export function importFumen(text: string, settings: ImportSettings = {}): Conversion {
  const { rules = eraseTypes(guideline), after, reach = false } = settings;
  const [unsupported, start] = [whyUnsupported(rules), after ?? rules.initial];
  if (unsupported || !('stack' in start))
    return { code: 'other-rules', message: unsupported ?? msg('fumen.otherRules', { rules: rules.name }) };
  const decoded = decodePages(text);
  if (isFailure(decoded)) return decoded;
  const { pages, isCutShort } = decoded;

  let script = new Script(rules, start);
  let pageFailure = writePages(script, pages, { reach, quizPages: pages.length });
  // No statement can empty a queue. So if a quiz's queue blocks a later page, start again without that queue.
  if (pageFailure?.quizStart !== undefined) {
    const { quizStart, index } = pageFailure;
    script = new Script(rules, start);
    pageFailure = writePages(script, pages, { reach, quizPages: quizStart });
    const why = whyNoQueue(pages.slice(quizStart, index + 1), rules);
    script.warnings.push(quizStart > 0 ? msg('fumen.fromPage', { page: quizStart + 1, why }) : why);
  }
  if (pageFailure) {
    const cause = pageFailure.failure?.message ?? msg('fumen.quizUnqueued');
    return { code: 'other-rules', message: msg('fumen.pageMisfit', { page: pageFailure.index + 1, cause }) };
  }
  const { lines, warnings } = script;
  if (isCutShort) warnings.push(msg('fumen.cutShort', { pages: pages.length }));
  return { text: [...(after ? [] : [writeRulesStatement(rules), '']), ...lines].join('\n'), warnings };
}
