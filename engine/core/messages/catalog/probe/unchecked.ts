// What a probe could not check. Each message is an item in a list with the heading "Not checked".
import { listOf, plural } from '../../english';
import { entry } from '../../entry';
import { grouped } from '../../notation';
import { STAGES, type ProbeStage } from './probe';

const MISSING_PARTS = {
  'no-gravity': ['Gravity: "fall" does not move the piece.', '중력: "fall" 명령에 조각이 움직이지 않습니다.'],
  'no-walls': ['Walls: a piece can leave the field on both sides.', '벽: 조각이 양쪽 모두에서 필드 밖으로 나갑니다.'],
  'no-rotation': ['Rotation: no key rotates a piece.', '회전: 조각을 돌리는 키가 없습니다.'],
  'no-locking': [
    'The stack, clears and the game over: no piece ever locked.',
    '쌓기, 줄 지우기, 게임 오버: 조각이 한 번도 고정되지 않았습니다.',
  ],
  'no-clears': [
    'Clears: no full row was ever removed. If you have written that already, it never runs.',
    '줄 지우기: 가득 찬 행이 한 번도 지워지지 않았습니다. 이미 만들었다면 그 코드가 실행되지 않는 것입니다.',
  ],
  'one-piece': ['Other pieces: the game dealt only one kind.', '다른 조각: 한 종류만 나왔습니다.'],
  'score-unchecked': ['The score: the game gives none.', '점수: 게임이 알려 주지 않습니다.'],
  'stack-not-set': [
    'Prepared stacks: "new" does not set the stack.',
    '미리 쌓아 둔 배치: "new" 명령으로 블록을 쌓아 둘 수 없습니다.',
  ],
  'pieces-not-set': [
    'Chosen pieces: "new" does not decide which pieces come, and how.',
    '조각 지정: "new" 명령으로 어떤 조각이 어떻게 나올지 정할 수 없습니다.',
  ],
  'never-ends': [
    'The game over: none came, however high the stack. If the game has one, reply with " over" after the score.',
    '게임 오버: 아무리 높이 쌓아도 끝나지 않았습니다. 끝나는 게임이라면 점수 뒤에 " over"를 붙여 답하세요.',
  ],
} as const;

export type MissingPart = keyof typeof MISSING_PARTS;

const quoted = (keys: readonly string[]): string[] => keys.map((key) => `"${key}"`);

export const UNCHECKED = {
  'unchecked.part': entry<{ part: MissingPart }>(
    ({ part }) => MISSING_PARTS[part][0],
    ({ part }) => MISSING_PARTS[part][1],
  ),
  'unchecked.playedByBot': entry<Record<'pieces' | 'atWalls' | 'inStack' | 'singles' | 'multiples' | 'splits', number>>(
    ({ pieces, atWalls, inStack, singles, multiples, splits }) =>
      `The top rows, the game over, hold and whole kick tables: a bot had to reach each situation by playing. In ${plural(pieces, 'piece')} it rotated at least ${atWalls} times against a wall and ${inStack} against tiles or the floor, and filled rows for ${singles} single, ${multiples} multiple and ${splits} split clears.`,
    ({ pieces, atWalls, inStack, singles, multiples, splits }) =>
      `맨 위쪽 행, 게임 오버, 홀드, 킥 표 전체: 봇이 직접 플레이해서 상황을 만들어야 했습니다. 조각 ${pieces}개로 적어도 벽에 대고 ${atWalls}번, 타일이나 바닥에 대고 ${inStack}번 돌렸고, 한 줄을 ${singles}번, 여러 줄을 ${multiples}번, 떨어진 줄들을 ${splits}번 채웠습니다.`,
  ),
  'unchecked.idleKeys': entry<{ keys: readonly string[] }>(
    ({ keys }) => `Keys that did nothing: ${listOf(quoted(keys))}. Reply ? to a key that the game lacks.`,
    ({ keys }) => `아무 일도 하지 않은 키: ${quoted(keys).join(', ')}. 게임에 없는 키에는 ? 기호로 답하세요.`,
  ),
  'unchecked.outOfBudget': entry<{ limit: { seconds: number } | { commands: number }; stages: readonly ProbeStage[] }>(
    ({ limit, stages }) =>
      `What did not fit in the budget of ${'seconds' in limit ? `${limit.seconds} s` : `${grouped(limit.commands)} commands`}: part of ${listOf(stages.map((stage) => STAGES[stage][0]))}.`,
    ({ limit, stages }) =>
      `${'seconds' in limit ? `제한 시간 ${limit.seconds}초` : `명령 ${grouped(limit.commands)}개`} 안에 다 하지 못한 것: ${stages.map((stage) => STAGES[stage][1]).join(', ')}.`,
  ),
  'unchecked.unfinished': entry<{ trials: number }>(
    ({ trials }) =>
      `${grouped(trials)} trials: the game had to be restarted too often, so its rules may be learnt wrongly. Fix that, and probe again.`,
    ({ trials }) =>
      `시험 ${grouped(trials)}개: 게임이 너무 자주 멈춰서, 규칙을 잘못 알아냈을 수 있습니다. 고친 뒤 다시 살펴보세요.`,
  ),
};
