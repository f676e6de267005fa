// What is wrong with an event log.
import { entry, fixed, type Nested } from '../../entry';

const MAX_SHOWN = 300;

export const LOG = {
  'log.headerNotJson': entry<{ example: string }>(
    ({ example }) =>
      `This line is not one JSON value. A log has one on each line, from its header on: ${example}. A log cannot have a title line.`,
    ({ example }) =>
      `이 줄은 JSON 값 하나가 아닙니다. 로그는 헤더(${example})부터 한 줄에 값 하나씩이며, 제목은 넣을 수 없습니다.`,
  ),
  'log.notALog': entry<{ example: string }>(
    ({ example }) => `This is not a Mino log: its first line must be the header, ${example}.`,
    ({ example }) => `Mino 로그가 아닙니다. 첫 줄은 헤더여야 합니다: ${example}`,
  ),
  'log.empty': entry<{ example: string }>(
    ({ example }) => `This log is empty. Its first line must be the header, ${example}.`,
    ({ example }) => `로그가 비어 있습니다. 첫 줄은 헤더여야 합니다: ${example}`,
  ),
  'log.newer': entry<{ version: number; newest: number }>(
    ({ version, newest }) =>
      `This log has version ${version}, but this Mino reads up to version ${newest}. Update Mino.`,
    ({ version, newest }) =>
      `이 로그는 버전 ${version}인데 이 Mino는 버전 ${newest}까지만 읽습니다. Mino를 업데이트하세요.`,
  ),
  'log.badHeader': entry<{ issue: Nested }>(
    ({ issue }, say) => `The header is damaged: ${say(issue)}.`,
    ({ issue }, say) => `헤더가 손상되었습니다: ${say(issue)}.`,
  ),
  'log.badRules': entry<{ mistake: Nested }>(
    ({ mistake }, say) => `The rules in the header cannot be used. ${say(mistake)}`,
    ({ mistake }, say) => `헤더에 든 규칙을 쓸 수 없습니다. ${say(mistake)}`,
  ),
  'log.rulesChanged': entry<{ rules: string; keys: readonly string[] }>(
    ({ rules, keys }) => `The rules in ${rules} have changed since it was recorded: ${keys.join(', ')}`,
    ({ rules, keys }) => `기록한 뒤에 ${rules} 파일의 규칙이 바뀌었습니다: ${keys.join(', ')}`,
  ),
  'log.badStep': entry<{ issue: Nested }>(
    ({ issue }, say) => `This step is damaged: ${say(issue)}.`,
    ({ issue }, say) => `이 단계가 손상되었습니다: ${say(issue)}.`,
  ),
  'log.badSeal': entry<{ issue: Nested }>(
    ({ issue }, say) => `The seal is damaged: ${say(issue)}.`,
    ({ issue }, say) => `봉인이 손상되었습니다: ${say(issue)}.`,
  ),
  'log.badCommand': entry<{ rules: string; issue: Nested }>(
    ({ rules, issue }, say) => `This is not a ${rules} command: ${say(issue)}.`,
    ({ rules, issue }, say) => `${rules} 규칙의 명령이 아닙니다: ${say(issue)}.`,
  ),
  'log.movedOn': entry<{ length: number; expected: number }>(
    ({ length, expected }) => `The game's length is ${length}, not ${expected}.`,
    ({ length, expected }) => `게임의 길이는 ${expected}단계가 아니라 ${length}단계입니다.`,
  ),
  'log.theLine': fixed('the line', '이 줄'),
  'log.theCommand': fixed('it', '명령'),
  'log.wholeNumber': fixed('a whole number', '정수'),
  'log.object': fixed('an object', '객체'),
  'log.unknownField': entry<{ path: Nested }>(
    ({ path }, say) => `${say(path)} is not a field of this format`,
    ({ path }, say) => `${say(path)} 필드는 이 형식에 없습니다`,
  ),
  'log.missingField': entry<{ path: Nested }>(
    ({ path }, say) => `${say(path)} is missing`,
    ({ path }, say) => `${say(path)} 값이 빠졌습니다`,
  ),
  'log.wrongValue': entry<{ path: Nested; isLength: boolean; found: string; wanted: Nested }>(
    ({ path, isLength, found, wanted }, say) =>
      `${isLength ? 'the length of ' : ''}${say(path)} is ${found}, but must be ${say(wanted)}`.slice(0, MAX_SHOWN),
    ({ path, isLength, found, wanted }, say) =>
      `${say(path)}의 ${isLength ? '길이가' : '값이'} 맞지 않습니다(필요한 값 ${say(wanted)}, 적힌 값 ${found})`.slice(
        0,
        MAX_SHOWN,
      ),
  ),
  'log.notJson': fixed(
    'This line is not one JSON value, as each line of a log is.',
    '로그의 각 줄은 JSON 값 하나여야 하는데 이 줄은 그렇지 않습니다.',
  ),
  'log.conflict': fixed(
    'This is a merge conflict marker. Merge the .mino file, and record the log again.',
    '병합 충돌 표시입니다. .mino 파일을 병합한 뒤 로그를 다시 기록하세요.',
  ),
  'log.afterSeal': fixed(
    'This line comes after the seal, which ends a log.',
    '로그의 끝인 봉인 뒤에 줄이 더 있습니다.',
  ),
  'log.unfinished': entry<{ isTorn: boolean; steps: number }>(
    ({ isTorn, steps }) =>
      `${isTorn ? 'The last line is cut short' : 'The log stops here, with no seal'}, so the game may have gone on. The ${steps} whole steps were read.`,
    ({ isTorn, steps }) =>
      `${isTorn ? '마지막 줄이 잘려 있어서' : '로그가 봉인 없이 여기서 끝나서'} 게임이 더 이어졌을 수 있습니다. 온전한 ${steps}단계만 읽었습니다.`,
  ),
  'log.sealDiffers': entry<{ key: string; recorded?: string; folded?: string }>(
    ({ key, recorded = 'absent', folded = 'absent' }) =>
      `The seal has ${key} ${recorded}, but the lines above give ${folded}. A line was added, lost or changed.`,
    ({ key, recorded = '없음', folded = '없음' }) =>
      `봉인의 ${key} 값(${recorded})이 위의 줄들로 계산한 값(${folded})과 다릅니다. 줄이 추가되었거나 빠졌거나 바뀌었습니다.`,
  ),
  'log.stepDiffers': entry<{ step: number; rules: string }>(
    ({ step, rules }) => `Step ${step} does not follow the ${rules} rules: its events differ from theirs.`,
    ({ step, rules }) => `${step}단계가 ${rules} 규칙을 따르지 않습니다. 기록된 이벤트가 규칙의 결과와 다릅니다.`,
  ),
  'log.command': fixed('command', '명령'),
  'log.recorded': fixed('recorded', '기록'),
  'log.expected': fixed('expected', '규칙대로'),
  'log.refusal': entry<{ reason: Nested }>(
    ({ reason }, say) => `a refusal: ${say(reason)}`,
    ({ reason }, say) => `거부됨: ${say(reason)}`,
  ),
  'log.more': entry<{ count: number }>(
    ({ count }) => `and ${count} more`,
    ({ count }) => `외 ${count}개`,
  ),
  'log.sourceErrors': entry<{ source: string; line: number; error: Nested }>(
    ({ source, line, error }, say) =>
      `This log cannot be compared with ${source}, which has an error on line ${line}: ${say(error)}`,
    ({ source, line, error }, say) =>
      `${source}의 ${line}번째 줄에 오류가 있어서 이 로그와 비교할 수 없습니다: ${say(error)}`,
  ),
  /** Without a command, the remedy is the editor's. */
  'log.stale': entry<{ source: string; command?: string }>(
    ({ source, command }) =>
      `This log no longer matches ${source}. If the change is meant, ${command ? `run: ${command}` : 'run "Mino: Record Event Log" there.'}`,
    ({ source, command }) =>
      `이 로그는 이제 ${source} 파일과 맞지 않습니다. 의도한 변경이라면 ${command ? `다음을 실행하세요: ${command}` : '그 파일에서 "Mino: 이벤트 로그 기록(Record Event Log)"을 실행하세요.'}`,
  ),
  'log.logHas': fixed('the log has', '로그'),
  'log.sourceHas': fixed('the source has', '소스'),
  'log.noMoreSteps': fixed('no more steps', '더는 단계가 없음'),
  'log.onLine': entry<{ statement: string; line: number }>(
    ({ statement, line }) => `${statement}, on line ${line}`,
    ({ statement, line }) => `${statement} (${line}번째 줄)`,
  ),
};
