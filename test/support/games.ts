import fc from 'fast-check';
import { isRefusal } from '../../engine/core/decider';
import { play } from '../../engine/index';
import { GameDocument, linesOf } from '../../engine/game/play/document';
import { DEFAULT_RULES } from '../../engine/game/rules/registry';
import { foldInto } from '../../engine/game/timeline/fold';

export function documentOf(text: string, kind: 'source' | 'log' = 'source') {
  return new GameDocument(linesOf(text), kind, DEFAULT_RULES).read();
}

/** A document whose text has a ‸ for the cursor. */
export function withCursor(marked: string) {
  const before = marked.slice(0, marked.indexOf('‸')).split('\n');
  const text = marked.replace('‸', '');
  return { text, document: documentOf(text), position: { line: before.length - 1, column: before.at(-1)!.length } };
}

/** The game in a text that must have nothing wrong. */
export function played(text: string) {
  const { game, problems } = play(text);
  if (problems.length > 0) throw new Error(`line ${problems[0].line}: ${problems[0].message}`);
  return game;
}

export const stateOf = (text: string) => played(text).stateAt();

export function lastEvents(text: string) {
  const game = played(text);
  return game.stepAt(game.length - 1)!.events;
}

export const dropText = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.nat(3), fc.nat(3))
  .map(([t, x, y]) => `${t} ${t === 3 ? x % 3 : x} ${t === 2 ? y % 3 : y}`);

const moveText = fc.constantFrom(
  'left',
  'right',
  'left max',
  'right max',
  'left 3',
  'right 2',
  'down',
  'down max',
  'fall 4',
  'cw',
  'ccw',
  'drop',
  'drop',
  'hold',
  'flip',
  'garbage 1 4',
);

const NEARLY_FULL = 'board\n|XXX....XXX|\n|XXXX..XXXX|\n|XXXX..XXXX|\n|XXXX..XXXX|';

/** A game under any rules, a statement a line, with whatever the rules would refuse left out. */
export const gameText = fc
  .oneof(
    fc.tuple(
      fc.constantFrom('rules boj-20061', 'rules boj-19235'),
      fc.array(dropText, { minLength: 1, maxLength: 150, size: 'max' }),
    ),
    fc.tuple(
      fc
        .tuple(fc.constantFrom('pivot', 'guideline', 'srs-plus', 'nes'), fc.nat(999))
        .map(([rules, seed]) => `rules ${rules}\n${NEARLY_FULL}\nseed ${seed}`),
      fc.array(moveText, { minLength: 1, maxLength: 150, size: 'max' }),
    ),
  )
  .map(([head, moves]) => {
    const lines = [...head.split('\n'), ...moves];
    const text = lines.join('\n');
    const refused = new Set(play(text).problems.map(({ line }) => line - 1));
    const kept = lines.filter((_, line) => !refused.has(line)).join('\n');
    return play(kept).problems.length === 0 ? kept : head;
  });

/** Plays commands on a plain state, and gives the events of those that the rules allow. */
export function playOn(rules, state, commands) {
  return commands.map((command) => {
    const decision = rules.decide(state, command);
    if (isRefusal(decision)) return undefined;
    foldInto(rules, state, decision);
    return decision;
  });
}
