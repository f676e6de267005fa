// The comments in an adapter's template. Each is one line.
import { entry, fixed } from '../../entry';

export const TEMPLATE = {
  'template.intro': entry<{ file: string }>(
    ({ file }) => `An adapter for Mino. Fill in the three blanks, then run: mino probe ${file}`,
    ({ file }) => `Mino용 어댑터입니다. 빈칸 세 곳을 채운 뒤 실행하세요: mino probe ${file}`,
  ),
  'template.ownMain': fixed('To reach a game that has its own main:', '게임에 main 함수가 따로 있다면:'),
  'template.start': fixed(
    'Starts a new game, and resets the score, level and held piece.',
    '점수, 레벨, 홀드까지 모두 처음 상태로 시작합니다.',
  ),
  'template.deal': fixed(
    'deal gives the next piece, 0 to 6. Use it in place of a random one, if you can.',
    'deal 함수가 다음 조각의 번호(0~6)를 줍니다. 할 수 있다면 난수 대신 쓰세요.',
  ),
  'template.stack': fixed(
    'stack is rows such as "##..#.....", top first, with the last on the floor. Ignore it if the game has no stack yet.',
    'stack 값은 "##..#....." 같은 행의 목록입니다. 윗줄부터이고 마지막 행이 바닥에 닿습니다. 아직 블록이 쌓이지 않는 게임이면 무시하세요.',
  ),
  'template.cells': entry<{ name: string; tile: string }>(
    ({ name, tile }) => `${name}[y][x] is ${tile} for a tile, and row 0 is the top.`,
    ({ name, tile }) => `타일이 있는 칸의 ${name}[y][x] 값은 ${tile}입니다. 0행이 맨 위입니다.`,
  ),
  'template.key': fixed(
    'key is left, right, cw, ccw, flip, down, drop, hold, or fall: one tick of gravity, which locks a piece at rest.',
    'key 값은 left, right, cw, ccw, flip, down, drop, hold, fall 중 하나입니다. fall 키는 중력 한 틱이고, 더 떨어질 수 없는 조각을 고정합니다.',
  ),
  'template.noKey': entry<{ no: string }>(
    ({ no }) => `Return ${no} for a key that the game lacks.`,
    ({ no }) => `게임에 없는 키라면 ${no} 값을 반환하세요.`,
  ),
  'template.otherwise': fixed('Otherwise return 1.', '있는 키라면 1을 반환하세요.'),
  'template.look': entry<{ result: string }>(
    ({ result }) => `Return ${result}. A cell of rows is a tile if it is truthy, and the top row comes first.`,
    ({ result }) => `${result} 값을 반환하세요. rows 값은 윗줄부터이고, 참인 칸이 타일입니다.`,
  ),
  'template.picture': fixed(
    'Give a copy of the field, with the falling piece in it and no ghost.',
    '필드의 복사본에 떨어지는 조각을 그려서 주세요. 고스트는 그리지 않습니다.',
  ),
  'template.noScore': entry<{ none: string }>(
    ({ none }) => `The score is ${none} if the game keeps none.`,
    ({ none }) => `점수가 없는 게임이라면 점수는 ${none}입니다.`,
  ),
  'template.points': fixed(
    'Set *points, if the game keeps a score. Return whether the game is over.',
    '점수가 있다면 *points 값에 넣고, 게임이 끝났는지를 반환하세요.',
  ),
  'template.size': fixed('as the game draws it', '게임이 그리는 크기'),
  'template.eitherModule': fixed(
    'This works in CommonJS (.cjs) and in an ES module (.mjs).',
    'CommonJS(.cjs)와 ES 모듈(.mjs) 어느 쪽에서나 동작합니다.',
  ),
  'template.blankStart': fixed(
    'empty the field, put the stack in, and spawn the first piece',
    '필드를 비우고, stack 값을 채운 뒤, 첫 조각을 내보내세요',
  ),
  'template.blankPress': fixed('do what the key does', '그 키가 하는 일을 하세요'),
  'template.blankLook': fixed('say what the game would draw', '게임이 그릴 내용을 알려 주세요'),
};
