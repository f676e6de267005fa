import { isRefusal, msg, verbatim, type Decision, type Diagnostic, type Message, type Note } from '../../core';
import { writeOnOneLine } from '../language/write';
import { encodeEvent } from '../log/v1/codec';
import type { Command, GameEvent, RuleSet, State, Step } from '../rules/contract';
import { project } from '../timeline/project';
import { diffScenes, sceneOf, withDifferences } from '../view/scene';

export type Divergence = Omit<Diagnostic, 'span' | 'quote'>;

const MAX_LISTED = 20;
const MAX_QUOTED = 1000;

function cut(text: string): Message {
  return verbatim(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
}

function listed(label: Message, events: readonly GameEvent[]): Note[] {
  return [
    ...events.slice(0, MAX_LISTED).map((event) => cut(JSON.stringify(encodeEvent(event)))),
    ...(events.length > MAX_LISTED ? [msg('log.more', { count: events.length - MAX_LISTED })] : []),
  ].map((text, index) => (index === 0 ? { label, text } : { text }));
}

/** Describes a recorded step whose events are not the ones that the rules decide. */
export function divergence(
  rules: RuleSet,
  before: State,
  number: number,
  step: Step,
  decided: Decision<Command, GameEvent>,
): Divergence {
  const recorded = sceneOf(rules, project(rules, before, step.events));
  const expected = sceneOf(rules, isRefusal(decided) ? before : project(rules, before, decided));
  return {
    severity: 'failure',
    code: 'step-differs',
    message: msg('log.stepDiffers', { step: number, rules: rules.name }),
    notes: [
      { label: msg('log.command'), text: cut(writeOnOneLine(rules, step.command)) },
      ...listed(msg('log.recorded'), step.events),
      ...(isRefusal(decided)
        ? [{ label: msg('log.expected'), text: msg('log.refusal', { reason: decided.message }) }]
        : listed(msg('log.expected'), decided)),
    ],
    comparison: { kind: 'scenes', expected, recorded: withDifferences(recorded, diffScenes(recorded, expected)) },
  };
}
