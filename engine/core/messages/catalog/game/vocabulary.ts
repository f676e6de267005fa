// What the rule sets and the words of the language are.
import { boardName, withColours } from '../../boards';
import { entry, fixed, neutral, type Nested } from '../../entry';

export const VOCABULARY = {
  'vocabulary.boj20061': fixed(
    'Baekjoon 20061: after a clear, lines shift as one',
    '백준 20061: 줄이 사라지면 나머지가 통째로 밀립니다',
  ),
  'vocabulary.boj19235': fixed(
    'Baekjoon 19235: after a clear, each block falls',
    '백준 19235: 줄이 사라지면 블록이 하나씩 떨어집니다',
  ),
  'vocabulary.tetris2d': fixed(
    'Codetree’s 2차원 테트리스: the rules of Baekjoon 20061, in other colours',
    '코드트리 2차원 테트리스: 백준 20061과 규칙이 같고 색만 다릅니다',
  ),
  'vocabulary.recoloured': neutral<{ text: Nested; colours: Readonly<Record<string, string>> }>(
    ({ text, colours }, say) => withColours(say(text), colours),
  ),
  'vocabulary.pivot': fixed(
    'A console Tetris: pieces turn about one cell, and walls push them back in',
    '콘솔 테트리스: 블록이 한 칸을 축으로 돌고, 벽을 넘으면 안으로 밀립니다',
  ),
  'vocabulary.guideline': fixed(
    'Modern Tetris: SRS, hold, a 7-bag and T-spins',
    '요즘 테트리스: SRS, 홀드, 7-bag, 티스핀',
  ),
  'vocabulary.srsPlus': fixed(
    "Modern Tetris with TETR.IO's kicks, and flips",
    'TETR.IO의 월킥과 180도 회전이 있는 요즘 테트리스',
  ),
  'vocabulary.nes': fixed('Tetris on the NES: no kicks, and no hold', 'NES 테트리스: 월킥과 홀드가 없습니다'),
  'vocabulary.flipRemark': fixed('a half turn', '180도 회전'),
  'vocabulary.noKickRemark': fixed('blocked, since nothing kicks', '월킥이 없어서 막힙니다'),
  'vocabulary.countRemark': fixed('drops, each written "t x y"', '블록의 수. 블록은 "t x y"로 씁니다'),
  'vocabulary.wallRemark': fixed('the wall pushes it back in', '벽이 안으로 밀어 넣습니다'),
  'vocabulary.spinRemark': fixed('T-spin double', '티스핀 더블'),
  'vocabulary.judgeScore': fixed('Lines cleared on both boards.', '두 보드에서 사라진 행과 열의 수.'),
  'vocabulary.judgeTiles': fixed(
    'Tiles on green and blue together.',
    '초록색 보드와 파란색 보드에서 타일이 있는 칸의 수.',
  ),
  'vocabulary.side': entry<{ side: string }>(
    ({ side }) => `The ${side} board.`,
    ({ side }) => `${boardName(side)}.`,
  ),
  'vocabulary.move': entry<{ doc: Nested }>(
    ({ doc }, say) => `${say(doc)} One cell, or N cells, or max.`,
    ({ doc }, say) => `${say(doc)} 한 칸, N칸, 또는 끝까지(max).`,
  ),
  'vocabulary.coordinate': entry<{ axis: string }>(
    ({ axis }) => axis,
    ({ axis }) => `${axis} 좌표`,
  ),
  'vocabulary.left': fixed('Move left.', '왼쪽으로 옮깁니다.'),
  'vocabulary.right': fixed('Move right.', '오른쪽으로 옮깁니다.'),
  'vocabulary.down': fixed('Soft drop.', '소프트 드롭.'),
  'vocabulary.fall': fixed('Gravity, which never scores.', '자연 낙하. 점수는 없습니다.'),
  'vocabulary.cw': fixed('Rotate clockwise.', '시계 방향으로 돌립니다.'),
  'vocabulary.ccw': fixed('Rotate counter-clockwise.', '반시계 방향으로 돌립니다.'),
  'vocabulary.flip': fixed('Make a half turn.', '180도 돌립니다.'),
  'vocabulary.garbage': fixed(
    'Raise the stack by N rows that are full except for column X: garbage 2 9.',
    'X열만 빈 방해 줄 N개를 밑에서 올립니다: garbage 2 9.',
  ),
  'vocabulary.drop': fixed('Hard drop and lock.', '하드 드롭하고 고정합니다.'),
  'vocabulary.queue': fixed('Add pieces to the queue: queue TIO.', '넥스트에 블록을 더합니다: queue TIO.'),
  'vocabulary.seed': fixed(
    'Let the randomizer continue the queue: seed 42.',
    '넥스트를 무작위로 이어 갑니다: seed 42.',
  ),
  'vocabulary.place': fixed(
    'Lock a piece by its facing and centre: place T east 4 1.',
    '방향과 중심을 정해 블록을 고정합니다: place T east 4 1.',
  ),
  'vocabulary.hold': fixed('Swap with the held piece.', '홀드한 블록과 바꿉니다.'),
  'vocabulary.score': fixed('The score.', '점수.'),
  'vocabulary.tiles': fixed('Tiles in the stack.', '쌓여 있는 타일의 수.'),
  'vocabulary.lines': fixed('Rows cleared so far.', '지금까지 지운 줄 수.'),
  'vocabulary.piece': fixed('The active piece.', '지금 움직이는 블록.'),
  'vocabulary.facing': fixed('Its facing.', '그 블록의 방향.'),
  'vocabulary.x': fixed('Its position from the left.', '왼쪽에서부터 센 그 블록의 위치.'),
  'vocabulary.y': fixed('Its position from the bottom.', '바닥에서부터 센 그 블록의 위치.'),
  'vocabulary.cells': fixed(
    'Its cells, as x y, x y, … in any order.',
    '그 블록이 차지한 칸. x y, x y, … 꼴로 쓰며 순서는 상관없습니다.',
  ),
  'vocabulary.next': fixed('The next pieces, up to five.', '넥스트의 블록, 다섯 개까지.'),
  'vocabulary.held': fixed('The held piece.', '홀드한 블록.'),
  'vocabulary.over': fixed('How the game ended.', '게임이 끝난 까닭.'),
  'vocabulary.level': fixed('The level.', '레벨.'),
  'vocabulary.combo': fixed('Clears in a row, after the first.', '첫 번째를 빼고 센, 연속으로 줄을 지운 횟수.'),
  'vocabulary.spins': fixed('Full T-spins so far.', '지금까지 한 티스핀 수.'),
  'vocabulary.minis': fixed('Mini T-spins so far.', '지금까지 한 티스핀 미니 수.'),
  'vocabulary.board': fixed('The stack, without the active piece.', '쌓여 있는 타일. 움직이는 블록은 빼고 봅니다.'),
  'vocabulary.aCount': fixed('a number of cells', '칸 수'),
  'vocabulary.pieces': fixed('pieces', '블록'),
  'vocabulary.aHeight': fixed('a number of rows', '줄 수'),
  'vocabulary.aHole': fixed('the empty column', '빈 열'),
  'vocabulary.aSeed': fixed('a seed', '시드'),
  'vocabulary.aPiece': fixed('a piece', '블록'),
  'vocabulary.aFacing': fixed('a facing', '방향'),
  'vocabulary.expect': fixed('Check a value or a board.', '값이나 보드를 검사합니다.'),
  'vocabulary.setBoard': fixed('Replace the stack.', '쌓여 있는 타일을 바꿉니다.'),
  'vocabulary.block': fixed('A drop: t x y.', '블록 하나: t x y.'),
  'vocabulary.rules': fixed('Name the rules of this file.', '이 파일의 규칙을 정합니다.'),
};
