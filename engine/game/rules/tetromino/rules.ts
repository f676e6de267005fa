import type { RuleSet } from '../contract';
import { compile } from './compile';
import { decide } from './decide';
import type { Definition } from './definition';
import { copy, evolve } from './evolve';
import type { TetrominoCommand, TetrominoEvent, TetrominoState, TetrominoSummary } from './model';
import { NEXT_SHOWN } from './pieces';
import { presenterOf } from './presenter';
import { countTiles, rowsOf } from './stack';
import { cellsAt, type Variant } from './variant';
import { vocabularyOf } from './vocabulary';

export type TetrominoRules = RuleSet<TetrominoState, TetrominoCommand, TetrominoEvent> & { readonly variant: Variant };

export const INITIAL: TetrominoState = {
  stack: [],
  active: null,
  rotationMisses: null,
  queue: '',
  backlog: '',
  seed: null,
  deals: 0,
  hold: null,
  holdUsed: false,
  score: 0,
  lines: 0,
  clears: 0,
  backToBack: false,
  spins: { full: 0, mini: 0 },
  over: null,
};

function summarize(variant: Variant, state: TetrominoState): TetrominoSummary {
  const { active } = state;
  return {
    score: state.score,
    tiles: countTiles(state.stack),
    lines: state.lines,
    board: rowsOf(state.stack),
    active: active && { piece: active.piece, facing: active.facing, cells: cellsAt(variant, active) },
    hold: state.hold,
    next: Array.from(state.queue.slice(0, NEXT_SHOWN)),
    spins: state.spins,
    over: state.over,
  };
}

export function tetrominoRules({ name, description, starter, spec }: Definition): TetrominoRules {
  const variant = compile(name, spec);
  const { field } = variant;
  return {
    name,
    description,
    variant,
    initial: INITIAL,
    decide: (state, command) => decide(variant, state, command),
    evolve: (draft, event) => evolve(field, draft, event),
    copy,
    isJudged: false,
    summarize: (state) => summarize(variant, state),
    vocabulary: vocabularyOf(variant, starter),
    presenter: presenterOf(variant),
  };
}
