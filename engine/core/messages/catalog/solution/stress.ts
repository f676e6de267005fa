// A hunt for an input on which a solution goes wrong.
import { boardName } from '../../boards';
import { listOf, plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { either, josa } from '../../korean';
import { grouped } from '../../notation';

const VERDICTS = {
  'wrong-answer': '틀렸습니다',
  'bad-output': '출력 형식이 잘못되었습니다',
  crash: '런타임 에러',
  timeout: '시간 초과',
  'not-repeatable': '결과가 실행마다 다릅니다',
};

export interface Timed {
  drops: number;
  seconds: number;
  limit: number;
}

export const STRESS = {
  'stress.trying': entry<{ number: number }>(
    ({ number }) => `Trying input ${number}`,
    ({ number }) => `${number}번째 입력 시험 중`,
  ),
  'stress.confirming': fixed('Confirming', '다시 확인 중'),
  'stress.shrinking': fixed('Shrinking', '반례 줄이는 중'),
  'stress.naming': fixed('Naming the mistake', '실수 찾는 중'),
  'stress.progress': entry<{ stage: Nested; drops: number; run: number }>(
    ({ stage, drops, run }, say) => `${say(stage)}: ${plural(drops, 'drop')}, run ${run}`,
    ({ stage, drops, run }, say) => `${say(stage)}: 블록 ${drops}개, ${run}번째 실행`,
  ),
  'stress.notRepeatable': fixed(
    'The program is not repeatable: the same input gave different results. Look for a variable or an array that is read before it is set, or an index outside an array.',
    '같은 입력인데 결과가 실행마다 다릅니다. 초기화하지 않고 읽는 변수나 배열, 또는 배열 범위를 벗어난 인덱스를 찾아보세요.',
  ),
  'stress.crashed': fixed(
    'The program crashed. Look for an index outside a board, and see that it ends with exit status 0.',
    '프로그램이 비정상 종료했습니다. 보드 범위를 벗어난 인덱스가 없는지, 종료 코드 0으로 끝나는지 확인하세요.',
  ),
  'stress.timedOut': fixed(
    'The program ran out of time. On a short input, look for a loop that never ends.',
    '시간 안에 끝나지 않았습니다. 입력이 짧다면 무한 루프를 찾아보세요.',
  ),
  'stress.raiseTimeout': fixed('If it is only slow, raise --timeout.', '느리기만 한 것이라면 --timeout 값을 늘리세요.'),
  'stress.addRules': entry<{ rules: string }>(
    ({ rules }) => `To hunt under ${rules}, add --rules ${rules}.`,
    ({ rules }) => `${rules} 규칙으로 찾으려면 --rules ${rules} 옵션을 붙이세요.`,
  ),
  'stress.endlessOutput': fixed(
    'The program printed without end. Look for a print inside a loop that never ends.',
    '출력이 끝나지 않습니다. 무한 루프 안에서 출력하는 곳을 찾아보세요.',
  ),
  'stress.extraOutput': fixed(
    'The program printed more than the two numbers. Remove debug prints, or send them to standard error.',
    '숫자 두 개 말고도 출력한 것이 있습니다. 디버그 출력을 지우거나 표준 에러로 보내세요.',
  ),
  'stress.missingOutput': fixed(
    'The program did not print two whole numbers. Print the score, and then the number of tiles.',
    '정수 두 개를 출력하지 않았습니다. 점수를 출력한 다음 타일이 있는 칸의 수를 출력하세요.',
  ),
  'stress.checkCommand': fixed(
    'One drop is enough, so first check that the command runs your solution, and that it reads standard input.',
    '블록 하나만으로도 실패합니다. 먼저 이 명령이 풀이를 실행하는지, 풀이가 표준 입력을 읽는지 확인하세요.',
  ),
  'stress.answer': entry<{ score: number; tiles: number }>(
    ({ score, tiles }) => `score ${score}, tiles ${tiles}`,
    ({ score, tiles }) => `점수 ${score}, 타일 ${tiles}`,
  ),
  'stress.verdict': entry<{ verdict: keyof typeof VERDICTS }>(
    ({ verdict }) => verdict,
    ({ verdict }) => VERDICTS[verdict],
  ),
  'stress.headline': entry<{ verdict: Nested; how?: Nested; drops: number }>(
    ({ verdict, how, drops }, say) => `${say(verdict)}${how ? ` (${say(how)})` : ''} on ${plural(drops, 'drop')}`,
    ({ verdict, how, drops }, say) => `${say(verdict)}${how ? `(${say(how)})` : ''}: 블록 ${drops}개짜리 입력`,
  ),
  'stress.signal': entry<{ signal: string }>(
    ({ signal }) => `signal ${signal}`,
    ({ signal }) => `시그널 ${signal}`,
  ),
  'stress.status': entry<{ status: number }>(
    ({ status }) => `exit status ${status}`,
    ({ status }) => `종료 코드 ${status}`,
  ),
  'stress.run': entry<{ number: number }>(
    ({ number }) => `run ${number}`,
    ({ number }) => `${number}회`,
  ),
  'stress.expected': fixed('expected', '정답'),
  'stress.yours': fixed('yours', '내 출력'),
  'stress.printed': fixed('printed', '출력'),
  'stress.toRun': fixed('To run it yourself:', '직접 실행하려면:'),
  'stress.toCheck': fixed('To check a fix:', '고친 뒤 확인하려면:'),
  'stress.unsociable': fixed(
    'The program failed while another run of it was going on, and was right on the same input alone. Either its runs share a file, or it is not repeatable. The remaining runs were made one at a time.',
    '다른 실행과 동시에 돌 때 실패한 입력을 혼자 돌 때는 맞혔습니다. 실행끼리 같은 파일을 쓰거나, 실행할 때마다 결과가 달라지는 프로그램입니다. 나머지는 하나씩 실행했습니다.',
  ),
  'stress.slowOnce': entry<{ runs: number }>(
    ({ runs }) =>
      `${plural(runs, 'run')} went past the time limit, but not when made again. That is taken for a slow start, and not counted.`,
    ({ runs }) =>
      `시간 제한을 넘긴 실행이 ${runs}번 있었지만 다시 실행하니 넘기지 않았습니다. 시작이 느렸던 것으로 보고 세지 않았습니다.`,
  ),
  'stress.lateRules': fixed(
    '--rules comes after the command, so it goes to your program. Put it before the command.',
    '--rules 옵션이 명령 뒤에 있어서 프로그램에 전달됩니다. 명령 앞에 쓰세요.',
  ),
  'stress.inputLength': entry<{ most: number }>(
    ({ most }) => `A judge's input has 1 to ${most} drops.`,
    ({ most }) => `문제의 입력에는 블록이 1개 이상 ${most}개 이하 있어야 합니다.`,
  ),
  'stress.onlyJudges': entry<{ names: readonly string[] }>(
    ({ names }) => `Only a judge's problem can be stressed: ${names.join(' or ')}.`,
    ({ names }) => `반례는 백준 문제에서만 찾을 수 있습니다: ${either(names)}.`,
  ),
  'stress.summary': entry<{ runs: number; rules: string; seed: number; files: readonly string[] }>(
    ({ runs, rules, seed, files }) =>
      `${plural(runs, 'run')} of ${rules}, seed ${seed}.${files.length > 0 ? ` Saved as ${listOf(files)}.` : ''}`,
    ({ runs, rules, seed, files }) =>
      `${rules}, 시드 ${seed}, ${runs}번 실행.${files.length > 0 ? ` ${files.join(', ')}에 저장했습니다.` : ''}`,
  ),
  'stress.ok': entry<{ inputs: number; rules: string }>(
    ({ inputs, rules }) => `ok: right on ${plural(inputs, 'input')} of ${rules}.`,
    ({ inputs, rules }) => `통과: ${rules} 입력 ${inputs}개를 모두 맞혔습니다.`,
  ),
  'stress.complete': entry<{ hasRightBoards: boolean }>(
    ({ hasRightBoards }) =>
      hasRightBoards
        ? 'Every block was played on every board that can occur, with your own boards right after each. Long inputs were tried too, but that does not prove the program right on every input.'
        : 'Every block was played on every board that can occur, and long inputs were tried. That does not prove the program right: Mino saw only its answers, and a wrong board can heal before the answer is printed.',
    ({ hasRightBoards }) =>
      hasRightBoards
        ? '나올 수 있는 모든 보드에 모든 블록을 놓아 보았고, 그때마다 프로그램의 보드가 맞았습니다. 긴 입력도 시험했지만, 모든 입력에서 맞는다는 증명은 아닙니다.'
        : '나올 수 있는 모든 보드에 모든 블록을 놓아 보았고, 긴 입력도 시험했습니다. 그래도 맞다는 증명은 아닙니다. 답만 볼 수 있었는데, 틀린 보드가 답을 출력하기 전에 저절로 바로잡힐 수 있기 때문입니다.',
  ),
  'stress.onlyGiven': fixed(
    'Only the given input was tried. For a whole hunt that starts with it, write --first in place of --input.',
    '주어진 입력만 시험했습니다. 이 입력부터 시작해서 전체를 시험하려면 --input 대신 --first 옵션을 쓰세요.',
  ),
  'stress.drop': entry<{ number: number; title: Nested }>(
    ({ number, title }, say) => `Drop ${number}: ${say(title)}`,
    ({ number, title }, say) => `${number}번째 블록: ${say(title)}`,
  ),
  'stress.title': fixed('Find a Failing Input', '반례 찾기'),
  'stress.whichProblem': fixed('Which problem?', '어느 문제인가요?'),
  'stress.needsTrust': fixed(
    'This runs your program, so it needs a trusted workspace.',
    '프로그램을 실행하는 기능이므로 신뢰할 수 있는 작업 영역이 필요합니다.',
  ),
  'stress.openSolution': fixed("Open your solution's source file first.", '먼저 풀이의 소스 파일을 여세요.'),
  'stress.whichCommand': fixed(
    'The source file, or a command that runs your solution from its folder. No shell is used.',
    '풀이의 소스 파일, 또는 그 폴더에서 풀이를 실행하는 명령입니다. 셸은 거치지 않습니다.',
  ),
  'stress.building': fixed('Building', '빌드 중'),
  'stress.timing': fixed('Timing', '시간 재는 중'),
  'stress.sanitizing': fixed('Looking for an index outside an array', '배열 범위를 벗어난 인덱스 찾는 중'),
  'stress.comparing': fixed('Comparing your boards after each drop', '블록마다 보드를 비교하는 중'),
  'stress.error': fixed('error', '오류'),
  'stress.at': fixed('at', '위치'),
  'stress.unexplained': fixed(
    'No mistake that Mino knows explains this. Print both boards to standard error after each drop, and hunt again: Mino reads them, and shows the first that is wrong.',
    'Mino가 아는 실수로는 설명되지 않습니다. 블록을 놓을 때마다 두 보드를 표준 에러로 출력하고 다시 실행해 보세요. Mino가 그 출력을 읽고 처음으로 틀린 보드를 보여 줍니다.',
  ),
  'stress.ignoresInput': fixed(
    'It seems that the program ignores its input: it printed the same for inputs whose answers differ. Read standard input. If it reads a file such as input.txt, give Mino the source file instead of a command.',
    '프로그램이 입력을 읽지 않는 것 같습니다. 정답이 서로 다른 입력에 똑같이 출력했습니다. 표준 입력을 읽으세요. input.txt 같은 파일을 읽는다면 명령 대신 소스 파일을 지정하세요.',
  ),
  'stress.rightWithoutPrints': entry<{ inputs: number }>(
    ({ inputs }) => `Its last two numbers were right on ${plural(inputs, 'input')}, so no other fault was found.`,
    ({ inputs }) => `마지막 숫자 두 개는 입력 ${inputs}개에서 모두 맞았으므로, 다른 문제는 찾지 못했습니다.`,
  ),
  'stress.wrongWithoutPrints': fixed(
    'That is not all: its last two numbers are wrong too.',
    '그뿐 아니라 마지막 숫자 두 개도 정답과 다릅니다.',
  ),
  'stress.unknownWithoutPrints': fixed(
    'Its last two numbers do not seem to be its answer, so that was not checked. Print the answer last.',
    '마지막 숫자 두 개가 답이 아닌 것 같아서 답은 확인하지 못했습니다. 답을 맨 마지막에 출력하세요.',
  ),
  'stress.skipped': entry<{ inputs: number }>(
    ({ inputs }) =>
      `Its prints make it slow, so ${plural(inputs, 'long input')} went untried. Remove them for a whole hunt.`,
    ({ inputs }) =>
      `출력이 많아 느려서 긴 입력 ${inputs}개는 시험하지 않았습니다. 모두 시험하려면 디버그 출력을 지우세요.`,
  ),
  'stress.slowest': entry<Timed>(
    ({ drops, seconds, limit }) =>
      `The slowest run of ${grouped(drops)} drops took ${seconds.toFixed(2)} s. The judge allows ${limit} s.`,
    ({ drops, seconds, limit }) =>
      `블록 ${grouped(drops)}개짜리 입력은 가장 느릴 때 ${seconds.toFixed(2)}초 걸렸습니다. 백준의 시간 제한은 ${limit}초입니다.`,
  ),
  'stress.tooSlow': entry<Timed & { isNoisy: boolean }>(
    ({ drops, seconds, limit, isNoisy }) =>
      `A run of ${grouped(drops)} drops took ${seconds.toFixed(2)} s${isNoisy ? ', prints included' : ''}, which would not fit the judge's limit of ${limit} s. Its machine may be faster or slower than this one.`,
    ({ drops, seconds, limit, isNoisy }) =>
      `블록 ${grouped(drops)}개짜리 입력에 ${isNoisy ? '디버그 출력을 포함해 ' : ''}${seconds.toFixed(2)}초 걸려 백준의 시간 제한 ${limit}초를 넘습니다. 채점 서버는 이 컴퓨터보다 빠를 수도 느릴 수도 있습니다.`,
  ),
  'stress.needsFile': fixed(
    'The program reads its input from a file. The judge gives it only standard input, so take that line out before you submit.',
    '프로그램이 파일에서 입력을 읽습니다. 백준은 표준 입력만 주므로 제출하기 전에 그 줄을 지우세요.',
  ),
  'stress.outside': entry<{
    place: string;
    array?: { index: number; type: string };
    drops: readonly string[];
    count: number;
  }>(
    ({ place, array, drops, count }) =>
      `${place}: ${array ? `index ${array.index} is outside ${array.type}` : 'an index is outside its array'}, on ${drops.length === 0 ? `an input of ${plural(count, 'drop')}` : `the ${count === 1 ? 'drop' : 'drops'} ${drops.join(', ')}`}. That can go differently on the judge.`,
    ({ place, array, drops, count }) =>
      `${place}: ${drops.length === 0 ? `블록 ${count}개짜리` : `블록을 ${drops.join(', ')} 순서로 놓는`} 입력에서 ${array ? `인덱스 ${josa(array.index, '이')} ${array.type}` : '인덱스가'} 배열의 범위를 벗어납니다. 백준에서는 결과가 달라질 수 있습니다.`,
  ),
  'stress.keptSoFar': entry<{ file: string; drops: number }>(
    ({ file, drops }) => `Stopped. The smallest failing input so far is saved in ${file} (drops: ${drops}).`,
    ({ file, drops }) => `중단했습니다. 지금까지 찾은 가장 작은 반례(블록 ${drops}개)를 저장했습니다: ${file}`,
  ),
  'stress.alsoCrashes': entry<{ drops: readonly string[]; count: number; text?: string; place?: string }>(
    ({ drops, count, text, place }) =>
      `It also crashes${place ? ` at ${place}` : ''} on ${drops.length > 0 ? drops.join(', ') : `an input of ${count} drops`}${text ? `: ${text}` : '.'}`,
    ({ drops, count, text, place }) =>
      `${drops.length > 0 ? `입력 ${drops.join(', ')}` : `블록 ${count}개짜리 입력`}에서는 ${place ? `${place}에서 ` : ''}비정상 종료도 합니다${text ? `: ${text}` : '.'}`,
  ),
  'stress.boundsUnchecked': fixed(
    'Indices were not checked: a build with sanitizers could not be made, or did not run to its end.',
    '배열 인덱스는 검사하지 못했습니다. 새니타이저를 켠 빌드를 만들 수 없었거나 끝까지 실행되지 않았습니다.',
  ),
  'stress.theMistake': entry<{ mistake: Nested }>(
    ({ mistake }, say) => `What the boards do: ${say(mistake)}`,
    ({ mistake }, say) => `보드에 일어나는 일: ${say(mistake)}`,
  ),
  'stress.unplaced': fixed(
    'The answers part at the last drop, but a board may go wrong before it.',
    '답은 마지막 블록에서 달라지지만, 보드는 그보다 먼저 틀렸을 수 있습니다.',
  ),
  'stress.unnamed': entry<{ isPrinted: boolean }>(
    ({ isPrinted }) =>
      `No mistake that Mino knows explains this.${isPrinted ? ' Look at what your code does with the marked cells in that drop.' : ''}`,
    ({ isPrinted }) =>
      `Mino가 아는 실수로는 설명되지 않습니다.${isPrinted ? ' 그 블록을 놓을 때 코드가 표시된 칸을 어떻게 다루는지 살펴보세요.' : ''}`,
  ),
  'stress.tab': fixed('Hunt', '반례'),
  'stress.running': entry<{ program: string }>(
    ({ program }) => `Looking for an input that breaks ${program}…`,
    ({ program }) => `반례를 찾는 중: ${program}`,
  ),
  'stress.open': fixed('Open the Counterexample', '반례 열기'),
  'stress.useCommand': fixed('Use a Command…', '명령으로 실행…'),
  'stress.unsaved': fixed('It could not be saved, so it was not run.', '저장하지 못해서 실행하지 않았습니다.'),
  'stress.stale': entry<{ source: string }>(
    ({ source }) => `It is older than ${source}, so its verdict would be of other code. Compile it again.`,
    ({ source }) => `${source} 파일보다 오래된 실행 파일이라 지금 코드를 판정할 수 없습니다. 다시 컴파일하세요.`,
  ),
  'stress.byMistake': entry<{ drop: number; board: string }>(
    ({ drop, board }) =>
      `${board === 'both' ? 'Both boards' : board === 'green' ? 'Green' : 'Blue'} after drop ${drop}, as the mistake has it`,
    ({ drop, board }) =>
      `${drop}번째 블록을 놓은 뒤의 ${board === 'both' ? '두 보드' : boardName(board)}(이 실수대로 계산한 모습)`,
  ),
  'stress.where': entry<{ drop: number; board: string }>(
    ({ drop, board }) => `It is first wrong after drop ${drop}, on ${board === 'both' ? 'both boards' : board}.`,
    ({ drop, board }) =>
      `${drop}번째 블록을 놓은 뒤 ${board === 'both' ? '두 보드가 모두' : josa(boardName(board), '이')} 처음으로 틀립니다.`,
  ),
  'stress.saveFirst': entry<{ file: string }>(
    ({ file }) => `${file} is not a file on the disk, so it cannot be run. Save it first, as main.cpp or main.py, say.`,
    ({ file }) =>
      `${file} 문서는 디스크에 있는 파일이 아니어서 실행할 수 없습니다. 먼저 main.cpp나 main.py 같은 이름으로 저장하세요.`,
  ),
};
