// The debugger.
import { plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { quoted } from '../../printable';

export const DEBUG = {
  'debug.cleared': fixed('Line cleared', '줄 사라짐'),
  'debug.overflowed': fixed('Overflow', '연한 칸 때문에 밀림'),
  'debug.blocked': fixed('Blocked move', '막힌 조작'),
  'debug.kicked': fixed('Kick', '월킥'),
  'debug.ended': fixed('Game over', '게임 오버'),
  'debug.failed': fixed('Failed expectation', '실패한 검사'),
  'debug.anyStep': fixed('Any step', '모든 단계'),
  'debug.noStatement': fixed('There is no statement from here on.', '여기부터는 구문이 없습니다.'),
  'debug.hitCount': fixed('Write a hit count such as 3, >= 3 or % 3.', '적중 횟수는 3, >= 3, % 3처럼 쓰세요.'),
  'debug.breakpoint': fixed('Breakpoint', '중단점'),
  'debug.breaksRules': fixed('This step does not follow the rules.', '이 단계는 규칙을 따르지 않습니다.'),
  'debug.changed': entry<{ expression: string }>(
    ({ expression }) => `${expression} changed`,
    ({ expression }) => `${expression} 값이 바뀜`,
  ),
  'debug.changedTo': entry<{ expression: string; before: string; after: string }>(
    ({ expression, before, after }) => `${expression} changed from ${before} to ${after}`,
    ({ expression, before, after }) => `${expression} 값이 바뀜: ${before} → ${after}`,
  ),
  'debug.notAnExpression': fixed(
    'Write one expression of variables, numbers, "text" and operators. It cannot call or change anything.',
    '변수, 숫자, "문자열", 연산자로 된 식 하나를 쓰세요. 함수를 부르거나 값을 바꿀 수는 없습니다.',
  ),
  'debug.noOperator': entry<{ operator: string }>(
    ({ operator }) => `There is no operator ${operator}.`,
    ({ operator }) => `${operator} 연산자는 없습니다.`,
  ),
  'debug.tooDeep': entry<{ most: number }>(
    ({ most }) => `An expression can be nested at most ${most} deep.`,
    ({ most }) => `식은 ${most}겹까지만 중첩할 수 있습니다.`,
  ),
  'debug.tooLong': entry<{ most: number }>(
    ({ most }) => `An expression can have at most ${most} characters.`,
    ({ most }) => `식은 ${most}자까지만 쓸 수 있습니다.`,
  ),
  'debug.noVariable': entry<{ name: string; names: readonly string[]; guess?: string }>(
    ({ name, names, guess }) =>
      `There is no variable ${quoted(name)}. ${guess ? `Did you mean ${guess}?` : `Put text in quotes, or use one of: ${names.join(', ')}.`}`,
    ({ name, names, guess }) =>
      `${quoted(name)} 변수는 없습니다. ${guess ? `혹시 ${guess}인가요?` : `문자열은 따옴표로 감싸고, 변수는 다음 중에서 쓰세요: ${names.join(', ')}.`}`,
  ),
  'debug.badSyntax': entry<{ cause: string; hasAssignment: boolean }>(
    ({ cause, hasAssignment }) => `${cause}.${hasAssignment ? ' To compare, write ==.' : ''}`,
    ({ cause, hasAssignment }) =>
      `식을 읽을 수 없습니다(${cause}).${hasAssignment ? ' 비교하려면 == 연산자를 쓰세요.' : ''}`,
  ),
  'debug.state': fixed('State', '상태'),
  'debug.step': fixed('Step', '단계'),
  'debug.expired': fixed('This variable belongs to an earlier stop.', '이 변수는 이전에 멈췄을 때의 것입니다.'),
  'debug.emptyNow': fixed('The file has no statements now.', '지금은 파일에 구문이 없습니다.'),
  'debug.game': fixed('Game', '게임'),
  'debug.stepFrame': entry<{ title: Nested; step: number; steps: number }>(
    ({ title, step, steps }, say) => `${say(title)} (step ${step} of ${steps})`,
    ({ title, step, steps }, say) => `${say(title)} (${steps}단계 중 ${step}단계)`,
  ),
  'debug.eventFrame': entry<{ type: string; event: number; events: number }>(
    ({ type, event, events }) => `${type} (event ${event} of ${events})`,
    ({ type, event, events }) => `${type} (이벤트 ${events}개 중 ${event}번째)`,
  ),
  'debug.end': fixed('End of the game', '게임의 끝'),
  'debug.start': fixed('Start of the game', '게임의 시작'),
  'debug.otherFile': fixed('Another file is being debugged.', '다른 파일을 디버그하는 중입니다.'),
  'debug.notLaunched': fixed('No game has been launched.', '시작한 게임이 없습니다.'),
  'debug.noRequest': entry<{ command: string }>(
    ({ command }) => `Mino's debugger has no request "${command}".`,
    ({ command }) => `Mino 디버거에는 "${command}" 요청이 없습니다.`,
  ),
  'debug.noSteps': entry<{ file: string; cause?: Nested }>(
    ({ file, cause }, say) => `There is no step to debug in ${file}.${cause ? ` ${say(cause)}` : ''}`,
    ({ file, cause }, say) => `${file}에는 디버그할 단계가 없습니다.${cause ? ` ${say(cause)}` : ''}`,
  ),
  'debug.notAGame': entry<{ file: string }>(
    ({ file }) => `${file} is not a Mino file or log, or is too large for the editor.`,
    ({ file }) => `${file} 파일은 Mino 파일이나 로그가 아니거나, 편집기에서 열기에 너무 큽니다.`,
  ),
  'debug.openFirst': fixed(
    'Open a .mino file or an event log to debug it.',
    '디버그하려면 .mino 파일이나 이벤트 로그를 여세요.',
  ),
  'debug.noFolder': entry<{ program: string }>(
    ({ program }) => `The program ${program} is a relative path, and no folder is open. Give its whole path.`,
    ({ program }) => `program 값(${program})이 상대 경로인데 열린 폴더가 없습니다. 전체 경로를 쓰세요.`,
  ),
  'debug.emptyBoard': fixed('empty', '비어 있음'),
  'debug.edited': fixed('Edited', '편집됨'),
  'debug.result': entry<{ steps: number; score: number; tiles: number }>(
    ({ steps, score, tiles }) => `After ${plural(steps, 'step')}: score ${score}, tiles ${tiles}.`,
    ({ steps, score, tiles }) => `${steps}단계 뒤: 점수 ${score}, 타일 ${tiles}개.`,
  ),
};
