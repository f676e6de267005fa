import { createRequire } from 'node:module';
import { probe, type ProbeResult } from '../../../engine/checks/probe/probe';
import type { Connection } from '../../../engine/checks/probe/protocol';
import { rulesFileOf } from '../../../engine/checks/probe/tidy';
import { seededRandom, type Random } from '../../../engine/checks/shared/random';
import { msg } from '../../../engine/core/messages/message';
import { inEnglish } from '../../../engine/core/messages/say';
import type { Spec } from '../../../engine/game/rules/tetromino/spec';
import { BOXES, CLASSIC, SRS_KICKS } from './designs';

export const { createGame } = createRequire(`${process.cwd()}/`)('./test/fixtures/games/game.cjs');

const HANG = new Error('hang');

/** Runs the test game in this process. */
export function connectionTo(rules: object, quirks: string[] = []): Connection {
  const start = () =>
    createGame(rules, quirks, () => {
      throw HANG;
    });
  let answer = start();
  return {
    close: () => void (answer = start()),
    async exchange(lines) {
      const replies: string[] = [];
      try {
        for (const line of lines) replies.push(answer(line));
        return { replies };
      } catch (error) {
        if (error === HANG) return { replies, stop: { kind: 'hang' } };
        return { replies, stop: { kind: 'crash', how: msg('stress.status', { status: 1 }), stderr: String(error) } };
      }
    },
  };
}

export const probed = (rules: object, quirks: string[] = [], given?: Spec, seed = 1, budgetCommands?: number) =>
  probe(connectionTo(rules, quirks), { seed, timeoutSeconds: 1, budgetSeconds: Infinity, budgetCommands, given });

export const idsIn = ({ findings }: ProbeResult) => findings.map(({ grade, id }) => `${grade} ${id}`);
export const alarmsIn = (result: ProbeResult) => idsIn(result).filter((id) => !id.startsWith('note'));
export { tallyOf } from '../../../engine/checks/probe/bot/tally';
export const wordsIn = ({ findings }: ProbeResult) => findings.map(({ message }) => inEnglish(message)).join('\n');

/**
 * Plays the interpreter on the original rules and on the learnt file, at random on ragged stacks that are nearly
 * full, and gives the first lines on which they part.
 */
export function firstParting(rules, { knowledge }: ProbeResult, games = 300) {
  const { model, pieces } = knowledge!;
  const order = Array.from('0123456', (digit) => pieces[Number(digit) % pieces.length].letter).join('');
  const file = {
    ...rulesFileOf(model.spec),
    order,
    shown: model.frame.height,
    ...(rules.score === null && { score: null }),
  };
  const [original, learnt] = [createGame(rules), createGame(file)];
  const random = seededRandom(7);
  const { width, height } = model.frame;
  const keys = [
    'left',
    'right',
    'cw',
    'ccw',
    'flip',
    'down',
    'down',
    'fall',
    'fall',
    'fall',
    'left',
    'right',
    'cw',
    'drop',
    'hold',
  ];
  for (let game = 0; game < games; game++) {
    const [gap, span] = [random(width - 2), 1 + random(4)];
    const row = () =>
      Array.from({ length: width }, (_, x) =>
        x === gap || (x > gap && x < gap + span && random(4) > 0) ? '.' : '#',
      ).join('');
    const stack = Array.from({ length: random(height - 6) }, row).join('/');
    const lines = [`new ${Array.from({ length: 5 }, () => random(7)).join('')} ${stack}`.trim()];
    for (let step = 0; step < 150; step++) {
      const [one, other] = [original(lines[step]), learnt(lines[step])];
      if (one.endsWith('over') && other.endsWith('over')) break;
      if (one !== other) return { lines: lines.join(', '), one, other };
      lines.push(keys[random(keys.length)]);
    }
  }
  return undefined;
}

export function randomRules(seed: number) {
  const random: Random = seededRandom(seed);
  const pick = <Item>(...items: Item[]) => items[random(items.length)];
  const offsets = () =>
    Array.from({ length: random(4) }, () => [random(5) - 2, random(5) - 2]).filter(([x, y]) => x || y);
  const rising = (first: number) =>
    [first, 1, 2, 3, 4].map((lines, at) => (at === 0 ? first : first + lines * 100 + 10 * random(9)));
  const [visible, hidden, ceiling] = [16 + random(8), pick(0, 0, 2, 4), pick('solid', 'open')];
  const tight = {
    I: ['XXXX'],
    J: ['X..', 'XXX'],
    L: ['..X', 'XXX'],
    S: ['.XX', 'XX.'],
    T: ['.X.', 'XXX'],
    Z: ['XX.', '.XX'],
  };
  const padded = Object.entries(BOXES).map(([name, rows]) => [
    name,
    [0, 1, 2, 3].map((y) => (rows[y] ?? '').padEnd(4, '.')),
  ]);
  const pieces = pick<object>(BOXES, BOXES, { ...BOXES, ...tight }, Object.fromEntries(padded), {
    ...CLASSIC.pieces,
    I: { states: CLASSIC.pieces.I.states },
  });
  const byFacing = () => ({ north: offsets(), east: offsets(), south: offsets(), west: offsets() });
  const turns = pick(['cw'], ['ccw'], ['cw', 'ccw'], ['cw', 'ccw', 'flip']);
  const hasDrop = random(3) > 0;
  return {
    field: { width: 8 + random(6), height: visible + hidden, visible, ceiling },
    shown: pick(visible, visible + hidden),
    pieces,
    spawn: {
      column: pick<unknown>('centre-left', 'centre-right', 2),
      row: pick(0, 1, ceiling === 'open' ? -2 : -hidden),
      facing: pick('north', 'east', 'south'),
    },
    kicks: pick<unknown>(
      [],
      'wall-push',
      offsets(),
      { cw: offsets(), ccw: offsets() },
      { I: offsets(), JLT: { cw: byFacing() } },
      pieces === BOXES ? SRS_KICKS : [],
    ),
    keys: ['left', 'right', ...pick(['down'], ['down'], []), ...turns, ...(hasDrop ? ['drop'] : [])],
    locks: pick(['down', 'fall'], ['fall'], hasDrop ? [] : ['fall']),
    hold: pick('none', 'once', 'unlimited'),
    spins: pick('none', 'none', 't-spin'),
    ends: pick({}, {}, { lockOut: 'whole' }, { lockOut: 'part' }, { topRows: 1 + random(2) }),
    score: {
      lines: rising(pick(0, 0, 5)),
      spin: [400, 800, 1200, 1600],
      mini: [100, 200, 400],
      softDrop: random(2),
      hardDrop: random(3),
      combo: pick(0, 50),
      backToBack: pick(0, 50),
      linesPerLevel: pick(0, 0, 4, 10),
      level: pick('before', 'after'),
    },
  };
}
