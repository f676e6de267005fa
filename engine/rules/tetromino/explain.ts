import type { CellMark, CellMarkKind, Explanation, LineMark, Mark, Phase } from '../presenter';
import { listOf, numbered, pair, plural } from '../words';
import { FIELD, placeOf } from './draw';
import type { EventOf, Facing, Miss, ScoreReason, TetrominoEvent, TetrominoState, XY } from './model';
import { cellsOf, moved } from './pieces';
import { isInside } from './stack';
import type { RotationSystem } from './variant';

type Told = Explanation<TetrominoState>;

const SCORE_WORDS: Readonly<Record<ScoreReason, string>> = {
  lines: 'the lines',
  spin: 'the spin',
  'back-to-back': 'back-to-back',
  combo: 'the combo',
  'perfect-clear': 'a perfect clear',
};

function marksOf(kind: CellMarkKind, cells: readonly XY[]): CellMark[] {
  return cells.map((cell) => ({ kind, ...placeOf(cell) }));
}

function told(label: string, text: string, state: TetrominoState, marks: readonly Mark[] = []): Told {
  return { text, phases: [{ label, caption: text, state, marks }] };
}

function obstacles({ hit }: Miss): string {
  const inStack = hit.filter((cell) => isInside(...cell));
  const edges = hit
    .filter((cell) => !isInside(...cell))
    .map(([x, y]) => (y < 0 ? 'the floor' : isInside(x, 0) ? 'the ceiling' : 'the wall'));
  return listOf([...new Set(edges), ...(inStack.length > 0 ? [`the stack at ${inStack.map(pair).join(' ')}`] : [])]);
}

/** A phase for each offset that the active piece tried in vain, facing that way. */
function tries(
  rotation: RotationSystem,
  before: TetrominoState,
  facing: Facing,
  missed: readonly Miss[],
): Phase<TetrominoState>[] {
  const cells = before.active ? cellsOf(rotation.shapes, { ...before.active, facing }) : [];
  return missed.map((miss, index) => ({
    label: index === 0 ? 'turned' : `try ${index + 1}`,
    caption: `offset ${pair(miss.offset)} hit ${obstacles(miss)}`,
    state: before,
    marks: [...marksOf('tried', moved(cells, ...miss.offset)), ...marksOf('obstacle', miss.hit)],
  }));
}

function explainTurn(
  rotation: RotationSystem,
  event: EventOf<'turned'>,
  before: TetrominoState,
  after: TetrominoState,
): Told {
  if (event.missed.length === 0) return told('turned', `turned to face ${event.facing}`, after);
  const phases = tries(rotation, before, event.facing, event.missed);
  const fitted = `offset ${pair(event.kick)} fitted`;
  return {
    text: `turned to face ${event.facing}, ${rotation.describeKick(event.kick)}`,
    details: [...phases.map((phase) => phase.caption), fitted],
    hint: `kick ${pair(event.kick)}`,
    marks: phases[0]?.marks.filter((mark) => mark.kind === 'tried'),
    phases: [...phases, { label: 'kicked', caption: fitted, state: after, marks: [] }],
  };
}

function explainBlock(rotation: RotationSystem, { action, missed }: EventOf<'blocked'>, state: TetrominoState): Told {
  const hint = 'blocked';
  const [first] = missed;
  if (!first || !state.active) {
    const reason = action === 'hold' ? 'it can be used once a piece' : 'this piece never turns';
    return { ...told('blocked', `${action} blocked: ${reason}`, state), hint };
  }
  const turnedTo = action === 'cw' || action === 'ccw' ? rotation.facingAfter(state.active, action) : undefined;
  const phases = tries(rotation, state, turnedTo ?? state.active.facing, missed);
  if (!turnedTo || missed.length === 1) {
    const marks = turnedTo ? (phases[0]?.marks ?? []) : marksOf('obstacle', first.hit);
    return { ...told('blocked', `${action} blocked by ${obstacles(first)}`, state, marks), marks, hint };
  }
  const details = phases.map((phase) => phase.caption);
  return { text: `${action} blocked: no offset fitted`, details, hint, marks: phases[0]?.marks, phases };
}

function explainSpin({ spin, corners, front }: EventOf<'spun'>, state: TetrominoState): Told {
  const name = spin === 'full' ? 'T-spin' : 'mini T-spin';
  const why =
    front === 2
      ? 'both front corners'
      : spin === 'full'
        ? 'one front corner, but the turn used the last offset'
        : 'only one front corner';
  const working = `${corners.length} corners filled, ${corners.map(pair).join(' ')}: ${why}`;
  return {
    ...told('spun', `${name}: ${working}`, state, marksOf('corner', corners)),
    text: name,
    details: [working],
    hint: name,
  };
}

function explainShift({ dx, dy, points }: EventOf<'shifted'>, after: TetrominoState): Told {
  const way = dx < 0 ? 'left' : dx > 0 ? 'right' : 'down';
  return told('moved', `moved ${Math.abs(dx + dy)} ${way}${points > 0 ? `, +${points}` : ''}`, after);
}

export function explain(
  rotation: RotationSystem,
  event: TetrominoEvent,
  before: TetrominoState,
  after: TetrominoState,
): Told {
  switch (event.type) {
    case 'queued':
    case 'dealt':
      return {
        text: `${event.type} ${event.pieces.length > 14 ? plural(event.pieces.length, 'piece') : event.pieces}`,
      };
    case 'seeded':
      return { text: `seeded with ${event.seed}` };
    case 'stacked':
      return told('set', `stack set to ${plural(event.rows.length, 'row')}`, after);
    case 'spawned':
      return told('spawned', `${event.piece} spawned${event.from === 'hold' ? ' from the hold' : ''}`, after);
    case 'shifted':
      return explainShift(event, after);
    case 'turned':
      return explainTurn(rotation, event, before, after);
    case 'blocked':
      return explainBlock(rotation, event, before);
    case 'held':
      return told('held', `${event.piece} held`, after);
    case 'locked':
      return told('locked', `${event.piece} locked`, after, marksOf('landed', event.cells));
    case 'spun':
      return explainSpin(event, after);
    case 'cleared': {
      const marks = event.rows.map((y): LineMark => ({ kind: 'cleared', grid: FIELD, axis: 'row', line: y }));
      return { ...told('cleared', `${numbered('row', event.rows)} cleared`, before, marks), marks };
    }
    case 'scored': {
      const working = event.level > 1 ? ` (${event.points / event.level} × level ${event.level})` : '';
      return { text: `+${event.points} for ${SCORE_WORDS[event.reason]}${working}`, hint: `+${event.points}` };
    }
    case 'chained':
      return { text: event.clears > 1 ? `combo ${event.clears - 1}` : before.clears > 1 ? 'combo ended' : '' };
    case 'ended': {
      const marks = marksOf('obstacle', event.cells);
      return { ...told('ended', `game over by ${event.reason}`, before, marks), marks, hint: event.reason };
    }
  }
}
