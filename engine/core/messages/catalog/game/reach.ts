// Where the active piece can get to, and by which moves.
import { listOf, pieceAsSubject } from '../../english';
import { entry, fixed, type Nested } from '../../entry';

export interface Place {
  readonly piece: string;
  readonly facing: string;
  readonly x: number;
  readonly y: number;
}

const quoted = ({ piece, facing, x, y }: Place): string => `"${piece} ${facing} ${x} ${y}"`;

export const REACH = {
  'reach.doc': fixed(
    'Move the active piece to a resting place by legal moves, and lock it: reach T south 4 1.',
    '규칙에 맞는 조작으로 블록을 그 자리까지 옮겨 고정합니다: reach T south 4 1.',
  ),
  'reach.noWay': entry<{ piece: string; rules: string; nearest: Place; other: Nested | undefined }>(
    ({ piece, rules, nearest, other }, say) =>
      `${pieceAsSubject(piece, 'The')} cannot get there under the ${rules} rules. The nearest that it can rest is ${quoted(nearest)}.${other ? ` ${say(other)}` : ''}`,
    ({ piece, rules, nearest, other }, say) =>
      `${rules} 규칙에서는 ${piece} 블록이 그 자리에 갈 수 없습니다. 놓을 수 있는 가장 가까운 자리는 ${quoted(nearest)}입니다.${other ? ` ${say(other)}` : ''}`,
  ),
  'reach.midAir': entry<{ piece: string; nearest: Place }>(
    ({ piece, nearest }) =>
      `${pieceAsSubject(piece, 'The')} cannot rest there, since nothing is under it. The nearest that it can rest is ${quoted(nearest)}.`,
    ({ piece, nearest }) =>
      `밑에 받치는 것이 없어서 ${piece} 블록을 그 자리에 놓을 수 없습니다. 놓을 수 있는 가장 가까운 자리는 ${quoted(nearest)}입니다.`,
  ),
  'reach.locksFirst': entry<{ piece: string }>(
    ({ piece }) => `${piece} cannot get there, because it locks as soon as it lands.`,
    ({ piece }) => `${piece} 조각은 닿자마자 고정되므로 그 자리로 갈 수 없습니다.`,
  ),
  'reach.noRoom': entry<{ piece: string }>(
    ({ piece }) => `The ${piece} piece does not fit here.`,
    ({ piece }) => `${piece} 블록이 들어갈 공간이 없습니다.`,
  ),
  'reach.noSupport': entry<{ piece: string }>(
    ({ piece }) => `The ${piece} piece would have nothing to rest on here.`,
    ({ piece }) => `여기에는 ${piece} 블록을 받쳐 줄 것이 없습니다.`,
  ),
  'reach.noPath': entry<{ piece: string; rules: string; other: Nested | undefined }>(
    ({ piece, rules, other }, say) =>
      `The ${piece} piece fits here, but no moves get it here under the ${rules} rules.${other ? ` ${say(other)}` : ''}`,
    ({ piece, rules, other }, say) =>
      `${piece} 블록이 들어맞지만, ${rules} 규칙에서는 여기까지 올 수 없습니다.${other ? ` ${say(other)}` : ''}`,
  ),
  'reach.fromSpawn': fixed('There is a way from where it spawns.', '블록이 처음 등장하는 자리에서는 갈 수 있습니다.'),
  'reach.otherRules': entry<{ others: readonly string[] }>(
    ({ others }) => `The ${listOf(others)} rules have a way.`,
    ({ others }) => `${others.join(', ')} 규칙에서는 갈 수 있습니다.`,
  ),
  'reach.signs': fixed(
    '@ marks the nearest place, and ? the cells that were asked for.',
    '@ 표시는 가장 가까운 자리, ? 표시는 놓으려던 칸입니다.',
  ),
  'reach.picture': fixed(
    'The piece is as near as it can rest. The dashed cells were asked for.',
    '블록은 놓을 수 있는 가장 가까운 자리에 있고, 점선은 놓으려던 칸입니다.',
  ),
  'reach.wanted': fixed('asked for', '놓으려던 자리'),
  'reach.fromPlace': entry<{ count: number }>(
    ({ count }) => `Turn ${count === 1 ? '"place"' : `${count} "place" statements`} into "reach"`,
    ({ count }) => `"place" 구문${count === 1 ? '을' : ` ${count}개를`} "reach" 구문으로 바꾸기`,
  ),
  'reach.toMoves': entry<{ count: number }>(
    ({ count }) => `Turn ${count === 1 ? '"reach" into its' : `${count} "reach" statements into their`} moves`,
    ({ count }) => `"reach" 구문${count === 1 ? '을' : ` ${count}개를`} 조작으로 풀어 쓰기`,
  ),
  'reach.pick': fixed('pick a place', '자리 고르기'),
  'reach.pickHelp': fixed(
    'See where the piece can rest. Pointing at the board does it too. A star marks a spin.',
    '블록을 놓을 수 있는 자리를 봅니다. 보드를 가리켜도 됩니다. 별은 스핀입니다.',
  ),
  'reach.keys': fixed(
    '←\u00a0→\u00a0move · ↑\u00a0↓\u00a0turn · S\u00a0spins · Enter\u00a0writes · Esc\u00a0leaves',
    '←\u00a0→\u00a0이동 · ↑\u00a0↓\u00a0회전 · S\u00a0스핀 · Enter\u00a0쓰기 · Esc\u00a0나가기',
  ),
  'reach.tooLong': entry<{ moves: number; most: number }>(
    ({ moves, most }) =>
      `The way there takes ${moves} moves, and "reach" makes at most ${most}. Write the first ones out.`,
    ({ moves, most }) =>
      `그 자리까지 ${moves}번 조작해야 하는데 "reach" 구문은 ${most}번까지만 조작합니다. 앞부분은 직접 적으세요.`,
  ),
};
