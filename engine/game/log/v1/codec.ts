import type { Command, GameEvent, Summary } from '../../rules/contract';
import type { FieldEvent, JudgeEvent, LoggedCommand, LoggedEvent } from './types';

// Every key is written out, in its order in the file. If the engine's types change, this file stops compiling, so the
// log's bytes cannot change by accident.

type JudgeFact = Extract<GameEvent, { board: unknown }>;
type FieldFact = Exclude<GameEvent, JudgeFact>;

export function encodeCommand(command: Command): LoggedCommand {
  switch (command.type) {
    case 'block':
      return { type: command.type, t: command.t, x: command.x, y: command.y };
    case 'left':
    case 'right':
    case 'down':
    case 'fall':
      return { type: command.type, cells: command.cells };
    case 'cw':
    case 'ccw':
    case 'flip':
    case 'drop':
    case 'hold':
      return { type: command.type };
    case 'place':
    case 'reach':
      return { type: command.type, piece: command.piece, facing: command.facing, x: command.x, y: command.y };
    case 'garbage':
      return { type: command.type, rows: command.rows, hole: command.hole };
    case 'queue':
      return { type: command.type, pieces: command.pieces };
    case 'seed':
      return { type: command.type, seed: command.seed };
    case 'board':
      return { type: command.type, rows: command.rows };
  }
}

function encodeJudgeEvent(event: JudgeFact): JudgeEvent {
  const { board } = event;
  switch (event.type) {
    case 'landed':
      return { type: event.type, board, cells: event.cells };
    case 'cleared':
      return { type: event.type, board, lines: event.lines, points: event.points };
    case 'overflowed':
      return { type: event.type, board, lines: event.lines };
    case 'shifted':
      return { type: event.type, board, through: event.through, by: event.by };
    case 'fell':
      return { type: event.type, board, blocks: event.blocks.map(({ cells, by }) => ({ cells, by })) };
  }
}

function encodeMisses({
  missed,
}: Extract<FieldFact, { missed: unknown }>): Extract<FieldEvent, { type: 'turned' }>['missed'] {
  return missed.map(({ offset, hit }) => ({ offset, hit }));
}

function encodeFieldEvent(event: FieldFact): FieldEvent {
  switch (event.type) {
    case 'shifted':
      return { type: event.type, dx: event.dx, dy: event.dy, points: event.points };
    case 'turned':
      return { type: event.type, facing: event.facing, kick: event.kick, missed: encodeMisses(event) };
    case 'locked':
      return { type: event.type, piece: event.piece, facing: event.facing, cells: event.cells };
    case 'spawned':
      return { type: event.type, from: event.from, piece: event.piece, facing: event.facing, x: event.x, y: event.y };
    case 'blocked':
      return { type: event.type, action: event.action, missed: encodeMisses(event) };
    case 'queued':
    case 'dealt':
      return { type: event.type, pieces: event.pieces };
    case 'seeded':
      return { type: event.type, seed: event.seed };
    case 'stacked':
      return { type: event.type, rows: event.rows };
    case 'raised':
      return { type: event.type, rows: event.rows, hole: event.hole, lift: event.lift };
    case 'held':
      return { type: event.type, piece: event.piece };
    case 'spun':
      return { type: event.type, spin: event.spin, corners: event.corners, front: event.front };
    case 'cleared':
      return { type: event.type, rows: event.rows };
    case 'scored':
      return { type: event.type, reason: event.reason, points: event.points, level: event.level };
    case 'chained':
      return { type: event.type, clears: event.clears, backToBack: event.backToBack };
    case 'ended':
      return { type: event.type, reason: event.reason, cells: event.cells };
  }
}

export function encodeEvent(event: GameEvent): LoggedEvent {
  return 'board' in event ? encodeJudgeEvent(event) : encodeFieldEvent(event);
}

/** The engine's commands still have the same shapes as in version 1. */
export function decodeCommand(command: LoggedCommand): Command {
  return command;
}

/** The engine's events still have the same shapes as in version 1. */
export function decodeEvent(event: LoggedEvent): GameEvent {
  return event;
}

/** The seal holds the state itself, so that a diff of two logs shows how their endings differ. */
export function encodeSeal(steps: number, summary: Summary): Readonly<Record<string, unknown>> {
  const { score, tiles } = summary;
  if ('green' in summary) return { steps, score, tiles, green: summary.green, blue: summary.blue };
  const { lines, board, active, hold, next, spins, over } = summary;
  return {
    steps,
    score,
    tiles,
    lines,
    board,
    active: active && { piece: active.piece, facing: active.facing, cells: active.cells },
    hold,
    next,
    spins: { full: spins.full, mini: spins.mini },
    over,
  };
}
