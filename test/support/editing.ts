import { GameDocument } from '../../engine/game/play/document';
import { DEFAULT_RULES } from '../../engine/game/rules/registry';

/** A document over `lines`, which the test changes. `reads` are the lines that it has asked for. */
export function editable(text: string, kind: 'source' | 'log' = 'source', rules = DEFAULT_RULES, load?) {
  const lines = text.split('\n');
  const reads: number[] = [];
  const source = {
    get lineCount() {
      return lines.length;
    },
    lineAt(line: number) {
      if (!(line in lines)) throw new RangeError(`There is no line ${line}.`);
      reads.push(line);
      return lines[line];
    },
  };
  return { lines, reads, document: new GameDocument(source, kind, rules, load) };
}

/** All that a document tells. Where its checkpoints lie depends on its edits, so the states stand in for them. */
export const outcome = ({ entries, diagnostics, landmarks, timeline, rules, parsed }: GameDocument) => ({
  rules: rules.name,
  entries: entries.map((entry) => ({ ...entry, checkpoint: undefined })),
  diagnostics,
  landmarks,
  drops: parsed?.drops,
  steps: timeline.steps.map(({ command, events }) => ({ command, events })),
  // Backwards, so that each comes from a checkpoint and not from the one before.
  states: Array.from({ length: timeline.length + 1 }, (_, back) => timeline.stateAt(timeline.length - back)),
});
