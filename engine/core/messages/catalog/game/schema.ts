// What each key of a rules file means, as the editor shows it.
import { entry, fixed } from '../../entry';

export const SCHEMA = {
  'schema.extends': fixed('The built-in rules that this file overrides.', '이 파일이 바탕으로 삼을 내장 규칙.'),
  'schema.field': fixed('The size of the field.', '필드의 크기.'),
  'schema.width': fixed('Columns.', '열의 수.'),
  'schema.height': fixed(
    'Rows that can hold tiles, hidden ones too.',
    '타일이 놓일 수 있는 행의 수. 숨은 행도 셉니다.',
  ),
  'schema.visible': fixed('Rows that the player sees, from the floor.', '바닥에서부터 센, 화면에 보이는 행의 수.'),
  'schema.ceiling': fixed(
    'Whether a piece can stick out above the field. Tiles that lock there are lost.',
    '블록이 필드 위로 나갈 수 있는지. 거기서 고정된 타일은 사라집니다.',
  ),
  'schema.pieces': fixed(
    'Each piece by its capital letter, as rows such as [".X.", "XXX", "..."] or an object. null removes an inherited one.',
    '대문자 이름마다 블록 하나. [".X.", "XXX", "..."] 같은 행 목록이나 객체로 씁니다. null은 물려받은 블록을 뺍니다.',
  ),
  'schema.rows': fixed(
    'The piece in its box, top row first. A rotation rotates the whole box.',
    '상자 안에 그린 블록. 윗행부터 쓰며, 회전은 상자째 돌립니다.',
  ),
  'schema.states': fixed(
    'How many rotations of "rows" the piece has, or each state drawn, clockwise.',
    '"rows"를 돌려 얻는 상태의 수, 또는 시계 방향 순서로 그린 모든 상태.',
  ),
  'schema.origin': fixed(
    'The [column, row] of the box that x and y name. Left out, it is the middle.',
    'x와 y가 가리키는 상자 안의 [열, 행]. 생략하면 가운데입니다.',
  ),
  'schema.colour': fixed('Its colour, as #rrggbb.', '블록의 색(#rrggbb).'),
  'schema.ownSpawn': fixed(
    'Where this piece appears, if not where the others do.',
    '이 블록만 다른 곳에서 등장할 때의 위치.',
  ),
  'schema.spawn': fixed(
    "Where the top left corner of a piece's box appears.",
    '블록 상자의 왼쪽 위 모서리가 등장하는 위치.',
  ),
  'schema.column': fixed(
    'A column from 0, or centred, with the side that an odd cell goes to.',
    '0부터 센 열, 또는 가운데 맞춤(딱 맞지 않을 때 치우칠 쪽).',
  ),
  'schema.row': fixed(
    'Rows down from the top visible one. A negative row is above it.',
    '보이는 맨 윗행에서부터 아래로 센 행. 음수는 그보다 위입니다.',
  ),
  'schema.facing': fixed(
    'The state that it appears in. The first is north.',
    '등장할 때의 상태. 첫 상태가 north입니다.',
  ),
  'schema.kicks': fixed(
    'The [x, y] offsets that a rotation tries after [0, 0], with y up: one list, or lists by pieces ("JLSTZ"), rotation and facing.',
    '회전할 때 [0, 0] 다음에 시도하는 [x, y] 오프셋(y는 위쪽). 목록 하나로 쓰거나 블록("JLSTZ"), 회전, 방향별로 나눠 씁니다.',
  ),
  'schema.turn': fixed(
    'The offsets of this rotation: one list, or a list for each facing that it starts from.',
    '이 회전의 오프셋. 목록 하나, 또는 돌기 전 방향마다 목록 하나.',
  ),
  'schema.from': entry<{ facing: string }>(
    ({ facing }) => `The offsets of a rotation that starts from ${facing}.`,
    ({ facing }) => `${facing} 방향에서 돌 때의 오프셋.`,
  ),
  'schema.keys': fixed(
    'The keys that exist. Gravity, "fall", always does.',
    '게임에 있는 키. 자연 낙하("fall")는 항상 있습니다.',
  ),
  'schema.locks': fixed('The moves that lock the piece when they are blocked.', '막히면 블록을 고정하는 이동.'),
  'schema.locksOnLanding': fixed(
    'Whether those moves also lock the piece as soon as they land it.',
    '그 이동으로 조각이 닿자마자 고정할지 여부.',
  ),
  'schema.hold': fixed(
    'Whether there is a hold, and how often it can be used for a piece.',
    '홀드가 있는지, 블록마다 몇 번 쓸 수 있는지.',
  ),
  'schema.randomizer': fixed(
    'How "seed" deals: with equal chance, from a bag, or with a second roll on a repeat.',
    '"seed"가 블록을 뽑는 방법: 같은 확률, 가방, 또는 같은 블록이 나오면 한 번 더 뽑기.',
  ),
  'schema.spins': fixed('Whether T-spins count, by the three-corner rule.', '세 모서리 규칙으로 티스핀을 판정할지.'),
  'schema.ends': fixed(
    'How a game ends, besides a spawn that overlaps the stack.',
    '등장한 블록이 타일과 겹치는 경우 외에 게임이 끝나는 조건.',
  ),
  'schema.lockOut': fixed(
    'How much of a piece must lock above the visible rows to end the game.',
    '블록이 보이는 행 위에서 얼마나 고정되어야 게임이 끝나는지.',
  ),
  'schema.topRows': fixed(
    'A tile left in this many of the top visible rows ends the game. 0 turns that off.',
    '보이는 맨 위 몇 행에 타일이 남으면 게임이 끝나는지. 0이면 끝나지 않습니다.',
  ),
  'schema.score': fixed('The score table.', '점수표.'),
  'schema.lines': fixed(
    'Points for each line, or a list by lines cleared, from 0: [0, 100, 300, 500, 800].',
    '한 줄당 점수, 또는 지운 줄 수(0부터)에 따른 목록: [0, 100, 300, 500, 800].',
  ),
  'schema.spin': fixed('Points for a full T-spin, by lines cleared from 0.', '지운 줄 수(0부터)에 따른 티스핀 점수.'),
  'schema.mini': fixed(
    'Points for a mini T-spin, by lines cleared from 0.',
    '지운 줄 수(0부터)에 따른 티스핀 미니 점수.',
  ),
  'schema.perfect': fixed(
    'What a perfect clear adds, by lines cleared from 0.',
    '지운 줄 수(0부터)에 따라 퍼펙트 클리어에 더하는 점수.',
  ),
  'schema.backToBack': fixed(
    'What a back-to-back clear adds, as a percentage of its points.',
    '백투백일 때 더하는 점수의 비율(%).',
  ),
  'schema.backToBackPerfect': fixed(
    'What a back-to-back perfect clear of four lines adds instead.',
    '네 줄 백투백 퍼펙트 클리어에 대신 더하는 점수.',
  ),
  'schema.combo': fixed(
    'What a clear adds for each clear in a row before it.',
    '앞서 연속으로 지운 횟수마다 더하는 점수.',
  ),
  'schema.softDrop': fixed('Points for each cell of "down".', '"down" 한 칸당 점수.'),
  'schema.hardDrop': fixed('Points for each cell of "drop".', '"drop" 한 칸당 점수.'),
  'schema.linesPerLevel': fixed(
    "Lines per level. The level multiplies a lock's points. 0 turns levels off.",
    '레벨이 오르는 줄 수. 레벨은 고정할 때의 점수에 곱합니다. 0이면 레벨이 없습니다.',
  ),
  'schema.firstLevel': fixed(
    'What the first level is called. It multiplies by one either way.',
    '첫 레벨의 번호. 어느 쪽이든 배수는 1입니다.',
  ),
  'schema.level': fixed(
    'Whether a clear scores at the level before it, or after it.',
    '줄을 지우기 전과 후 중 어느 레벨로 점수를 매길지.',
  ),
};
