import { freeze } from 'immer';
import * as v from 'valibot';
import { inEnglish, isRefusal, msg, type Failure } from '../../core';
import {
  CHECKPOINTS,
  decodeCommand,
  describeIssues,
  encodeEvent,
  encodeStep,
  lineSchemas,
  Projector,
  withChanges,
  type Timeline,
} from '../../game';
import type { AnyFamily, AppendResult, Game, GameState } from './types';

const STATES_KEPT = 1024;

function refused({ code, message }: Failure): AppendResult<AnyFamily> {
  return { ok: false, code, message: inEnglish(message) };
}

/**
 * Returns frozen states that share their unchanged fields with a neighbouring state, or with the last one requested.
 */
function statesOf(timeline: Timeline): (steps: number) => GameState<AnyFamily> {
  const { rules } = timeline;
  const known = new Map<number, GameState<AnyFamily>>();
  let last: GameState<AnyFamily> | undefined;
  return (steps) => {
    const seen = known.get(steps);
    if (seen) return seen;
    const next = { rules: rules.name, ...rules.summarize(timeline.stateAt(steps)) };
    last = withChanges(known.get(steps - 1) ?? known.get(steps + 1) ?? last ?? next, next);
    if (known.size === STATES_KEPT) known.clear();
    known.set(steps, last);
    return last;
  };
}

export function gameOn(timeline: Timeline): Game<AnyFamily> {
  const { rules } = timeline;
  const commandSchema = lineSchemas(rules).command;
  const stateAt = statesOf(timeline);
  const projector = new Projector(rules, CHECKPOINTS.forSeeking, timeline.positionAt(timeline.length));
  return {
    rules: rules.name,
    ...(rules.file && { rulesFile: freeze(rules.variant?.spec, true) }),
    get length() {
      return timeline.length;
    },
    stateAt: (steps = timeline.length) => stateAt(steps),
    stepAt(index) {
      const step = timeline.steps[index];
      return step && freeze(encodeStep(step), true);
    },
    append(given, { expectedLength = timeline.length } = {}) {
      if (expectedLength !== timeline.length)
        return refused({
          code: 'stale',
          message: msg('log.movedOn', { length: timeline.length, expected: expectedLength }),
        });
      // Parsing also copies the command, so the caller may modify the original afterwards.
      const parsed = v.safeParse(commandSchema, given);
      if (!parsed.success) {
        const issue = describeIssues(parsed.issues, msg('log.theCommand'));
        return refused({ code: 'bad-command', message: msg('log.badCommand', { rules: rules.name, issue }) });
      }
      const command = decodeCommand(parsed.output);
      const events = projector.decide(command);
      if (isRefusal(events)) return refused(events);
      const step = { command, events, checkpoint: projector.checkpoint() };
      projector.append(events);
      timeline.add(step);
      return { ok: true, events: freeze(events.map(encodeEvent), true) };
    },
  };
}
