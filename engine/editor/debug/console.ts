// What is printed in the client's console, apart from logpoints.
import { hasErrors, msg, type Diagnostic, type Say } from '../../core';
import { headingOf, type GameDocument } from '../../game';
import { problemsOf } from '../services/problems';
import type { Emit } from './protocol';

export function printProblems(document: GameDocument, severity: Diagnostic['severity'], emit: Emit, say: Say): void {
  for (const { span, message } of problemsOf(document).filter((problem) => problem.severity === severity))
    emit('output', { category: 'stderr', output: `${say(headingOf(span, message))}\n` });
}

/** Ends a run without debugging: the result, and the exit status that the command would give. */
export function printEnd({ diagnostics, rules, timeline }: GameDocument, emit: Emit, say: Say): void {
  const { score, tiles } = rules.summarize(timeline.stateAt(timeline.length));
  const result = msg('debug.result', { steps: timeline.length, score, tiles });
  emit('output', { category: 'stdout', output: `${say(result)}\n` });
  emit('exited', { exitCode: hasErrors(diagnostics) ? 2 : Math.min(diagnostics.length, 1) });
  emit('terminated', undefined);
}
