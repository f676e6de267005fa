// Why the rules refuse a command.
import { entry, fixed } from '../../entry';
import { josa } from '../../korean';
import { pair, type Pair } from '../../notation';

export const REFUSAL = {
  'refusal.blockKind': entry<{ t: number }>(
    ({ t }) => `There is no block ${t}. In "t x y", t is 1 (one cell), 2 (wide) or 3 (tall).`,
    ({ t }) => `t = ${t}인 블록은 없습니다. "t x y"에서 t는 1(1×1), 2(가로), 3(세로) 중 하나입니다.`,
  ),
  'refusal.blockOutside': entry<{ t: number; lastRow: number; lastColumn: number }>(
    ({ t, lastRow, lastColumn }) =>
      `The block sticks out of the red board. For block ${t}, x is 0 to ${lastRow} and y is 0 to ${lastColumn}.`,
    ({ t, lastRow, lastColumn }) =>
      `블록이 빨간색 보드를 벗어납니다. t = ${t}일 때 x는 0~${lastRow}, y는 0~${lastColumn}입니다.`,
  ),
  'refusal.noPiece': fixed(
    'There is no active piece. Add pieces first, with "queue TIO" or "seed 1".',
    '움직일 블록이 없습니다. 먼저 "queue TIO"나 "seed 1"로 블록을 넣으세요.',
  ),
  'refusal.secondSeed': fixed(
    'This game already has a seed. Keep one of the two.',
    '이 게임에는 이미 시드가 있습니다. 둘 중 하나만 남기세요.',
  ),
  'refusal.gameOver': entry<{ over: string }>(
    ({ over }) => `The game has ended by ${over}, so nothing more can be played.`,
    ({ over }) => `게임이 끝나서(${over}) 더 진행할 수 없습니다.`,
  ),
  'refusal.stuck': fixed(
    'An earlier step that broke the rules left the piece where it cannot be.',
    '규칙을 어긴 앞 단계 때문에 블록이 있을 수 없는 자리에 있습니다.',
  ),
  'refusal.noHold': entry<{ rules: string }>(
    ({ rules }) => `The ${rules} rules have no hold.`,
    ({ rules }) => `${rules} 규칙에는 홀드가 없습니다.`,
  ),
  'refusal.noKey': entry<{ rules: string; key: string }>(
    ({ rules, key }) => `The ${rules} rules have no "${key}".`,
    ({ rules, key }) => `${rules} 규칙에는 "${key}" 구문이 없습니다.`,
  ),
  'refusal.queueAfterSeed': fixed(
    'The seed continues the queue from here on. Move this "queue" above "seed".',
    '여기부터는 시드가 넥스트를 이어 갑니다. 이 "queue"를 "seed" 위로 옮기세요.',
  ),
  'refusal.queueFull': entry<{ most: number }>(
    ({ most }) => `The queue holds at most ${most} pieces. Add the rest later in the game.`,
    ({ most }) => `넥스트에는 블록을 ${most}개까지만 넣을 수 있습니다. 나머지는 게임 뒤쪽에서 넣으세요.`,
  ),
  'refusal.boardOverlaps': entry<{ cell: Pair }>(
    ({ cell }) => `This board overlaps the active piece at ${pair(cell)}. Leave that cell empty.`,
    ({ cell }) => `이 보드는 ${pair(cell)}에서 움직이는 블록과 겹칩니다. 그 칸을 비워 두세요.`,
  ),
  'refusal.wrongPiece': entry<{ active: string; piece: string }>(
    ({ active, piece }) => `The active piece is ${active}, so the ${piece} piece cannot be placed now.`,
    ({ active, piece }) => `지금은 ${active} 블록 차례라서 ${josa(piece, '을')} 놓을 수 없습니다.`,
  ),
  'refusal.placeOverlaps': entry<{ cell: Pair; isInside: boolean }>(
    ({ cell, isInside }) =>
      `The piece would ${isInside ? 'overlap the stack' : 'lie outside the field'} at ${pair(cell)}. x and y name its centre, from the bottom left.`,
    ({ cell, isInside }) =>
      `블록이 ${pair(cell)}에서 ${isInside ? '쌓인 타일과 겹칩니다' : '필드를 벗어납니다'}. x와 y는 왼쪽 아래에서부터 센 블록 중심의 위치입니다.`,
  ),
};
