import type { Command, RuleSet, State, Step } from '../rules/contract';
import { project } from '../timeline/project';
import { sceneOf } from '../view/scene';
import { storyOf, type Story } from '../view/story';
import { writeExpectation, type Check } from './check';
import type { GameDocument } from './document';

/** An entry of a document, or -1 for its start. `events` stops part-way through the entry's step. */
export interface Spot {
  readonly document: GameDocument;
  readonly index: number;
  readonly events?: number;
}

/** The game at one statement, ready to show. */
export interface Moment extends Story {
  /** The statement in its plain spelling, without rows. */
  readonly title: string;
  readonly state: State;
  readonly hasFailed: boolean;
}

export function stepMoment(rules: RuleSet, before: State, step: Step): Moment {
  const title = titleOf(rules, step.command);
  return { ...storyOf(rules, before, step), title, state: project(rules, before, step.events), hasFailed: false };
}

export function stillMoment(rules: RuleSet, state: State, check?: Check): Moment {
  return {
    title: stillTitle(check),
    happened: check ? [check.failure?.message ?? 'as expected'] : [],
    details: [],
    frames: [],
    scene: sceneOf(rules, state, check?.failure?.marks),
    state,
    hasFailed: check?.failure !== undefined,
  };
}

export function momentAt({ document, index, events }: Spot): Moment {
  const { entries, rules } = document;
  const step = document.stepOf(entries[index]);
  if (!step) return stillMoment(rules, document.stateAfter(index), entries[index]?.check);
  return stepMoment(rules, document.stateAfter(index - 1), { ...step, events: step.events.slice(0, events) });
}

function firstLine(statement: string): string {
  const [line = ''] = statement.split('\n');
  return line.length > 40 ? `${line.slice(0, 40)}…` : line;
}

export function titleOf(rules: RuleSet, command: Command): string {
  return firstLine(rules.vocabulary.write(command));
}

function stillTitle(check: Check | undefined): string {
  return check ? firstLine(writeExpectation(check.expectation)) : 'Start';
}

export function momentTitle(document: GameDocument, index: number): string {
  const entry = document.entries[index];
  const step = document.stepOf(entry);
  return step ? titleOf(document.rules, step.command) : stillTitle(entry?.check);
}
