import type { RuleSet, State, Step } from '../rules/contract';
import { encodeCommand, encodeEvent, encodeSeal } from './v1/codec';
import { FORMAT, VERSION } from './v1/schema';
import type { LoggedStep } from './v1/types';
import { VERSION_WITH_RULES } from './v2/schema';

export function encodeStep({ command, events }: Step): LoggedStep {
  return { command: encodeCommand(command), events: events.map(encodeEvent) };
}

export function headerLine({ name, file, variant }: RuleSet): string {
  const header = file
    ? { format: FORMAT, version: VERSION_WITH_RULES, name, rules: variant?.spec }
    : { format: FORMAT, version: VERSION, rules: name };
  return `${JSON.stringify(header)}\n`;
}

export function stepLine(step: Step): string {
  return `${JSON.stringify(encodeStep(step))}\n`;
}

export function sealLine(rules: RuleSet, steps: number, state: State): string {
  return `${JSON.stringify({ end: encodeSeal(steps, rules.summarize(state)) })}\n`;
}

export function logText(rules: RuleSet, steps: readonly Step[], state: State): string {
  return headerLine(rules) + steps.map(stepLine).join('') + sealLine(rules, steps.length, state);
}
