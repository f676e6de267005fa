import { judgeText, type Counterexample, type Failing, type SavedInput } from '../../checks/solution';
import { msg, type Message } from '../../core';
import { saveAsNew } from './new-file';

/** `text` is that of its `.mino` file. */
export function saveFinding(folder: string, finding: Counterexample, text: string): SavedInput {
  const input = { '.txt': judgeText(finding.drops) };
  if (finding.rejection.cause === 'not-repeatable')
    return { inputFile: `${saveAsNew(folder, 'not-repeatable', input)}.txt` };
  const name = saveAsNew(folder, 'counterexample', { '.mino': text, ...input });
  return { file: `${name}.mino`, inputFile: `${name}.txt` };
}

/** Saves the smallest failing input of a hunt that was stopped, and says so. */
export function saveUnfinished(folder: string, { drops }: Failing): Message {
  const file = `${saveAsNew(folder, 'counterexample', { '.txt': judgeText(drops) })}.txt`;
  return msg('stress.keptSoFar', { file, drops: drops.length });
}
