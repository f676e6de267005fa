import { msg, verbatim, type Message, type Scene, type Span } from '../../core';
import { titleOf, writeExpectations } from '../language/write';
import type { RuleSet, State, Step } from '../rules/contract';
import { snapshotAfter } from '../timeline/fold';
import { project } from '../timeline/project';
import { sceneOf, withDifferences } from '../view/scene';
import { stepViewOf, type StepView } from '../view/step-view';
import type { Check } from './check';
import type { GameDocument } from './document';

/** A position in a game. `index` is an entry, or -1 for the start. `events` stops part-way through the entry's step. */
export interface GamePoint {
  readonly document: GameDocument;
  readonly index: number;
  readonly events?: number;
  /** A refused statement after that entry, which is shown instead. */
  readonly miss?: Miss;
}

/** A statement that the rules refused, with a picture of the closest possible result. */
export interface Miss {
  readonly span: Span;
  readonly title: Message;
  readonly message: Message;
  readonly scene: Scene;
}

/** The game at one statement, ready to show. */
export interface StatementView extends StepView {
  /** The statement in its normalised form, without rows. */
  readonly title: Message;
  readonly state: State;
  readonly hasFailed: boolean;
}

/** The title of a step, a check, or the start. */
export function statementTitle({ vocabulary }: RuleSet, statement: Step | Check | undefined): Message {
  if (!statement) return msg('scene.start');
  return verbatim(
    titleOf('claim' in statement ? writeExpectations(statement.claim) : vocabulary.write(statement.command)),
  );
}

function viewOfStep(rules: RuleSet, before: State, step: Step): StatementView {
  const title = statementTitle(rules, step);
  return { ...stepViewOf(rules, before, step), title, state: project(rules, before, step.events), hasFailed: false };
}

function viewOfState(rules: RuleSet, state: State, check?: Check): StatementView {
  return {
    title: statementTitle(rules, check),
    happened: check ? [check.failure?.message ?? msg('check.holds')] : [],
    notable: [],
    details: [],
    phases: [],
    scene: withDifferences(sceneOf(rules, state), check?.failure?.mismatch.cells ?? []),
    state,
    hasFailed: check?.failure !== undefined,
  };
}

/** The refused statement at a cursor position, unless the cursor belongs to a played statement on the same line. */
export function missAt(document: GameDocument, line: number, column: number): Miss | undefined {
  const played = document.entries[document.indexAt(line, column)]?.span;
  const missed = document.diagnostics.findLast(({ nearest, span }) => {
    if (!nearest || span.line !== line) return false;
    if (played?.endLine !== line) return true;
    const isAfterPlayed = played.line < line || played.column < span.column;
    return isAfterPlayed ? span.column <= column : column < played.column;
  });
  if (!missed?.nearest) return undefined;
  const { span, quote, message, nearest: scene } = missed;
  return { span, title: verbatim(titleOf(quote.slice(span.column, span.endColumn))), message, scene };
}

export function statementViewAt({ document, index, events, miss }: GamePoint): StatementView {
  if (miss) {
    const { title, message, scene } = miss;
    return {
      ...viewOfState(document.rules, document.stateAfter(index)),
      title,
      scene,
      happened: [message],
      hasFailed: true,
    };
  }
  const [entry, before] = [document.entries[index], document.stateAfter(index - 1)];
  if (entry?.kind !== 'step') return viewOfState(document.rules, before, entry);
  return viewOfStep(document.rules, before, { command: entry.command, events: entry.events.slice(0, events) });
}

/** A view of the last of these steps, played from `start`. With a check, a view of the final state instead. */
export function viewAfterSteps(rules: RuleSet, start: State, steps: readonly Step[], check?: Check): StatementView {
  const last = check ? undefined : steps.at(-1);
  const state = snapshotAfter(rules, start, last ? steps.slice(0, -1) : steps);
  return last ? viewOfStep(rules, state, last) : viewOfState(rules, state, check);
}

/** "Line 7: drop". */
export function headingOf({ line }: Span, text: Message): Message {
  return msg('common.titled', { title: msg('common.line', { line: line + 1 }), text });
}
