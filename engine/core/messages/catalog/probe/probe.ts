// Probing a game: its progress, the rules that were learnt, and the report.
import { listOf, plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { grouped, pairs, type Pair } from '../../notation';

export interface Score {
  lines: readonly number[];
  lock: number;
  softDrop: number;
  hardDrop: number;
  linesPerLevel: number;
  bonuses: Readonly<Record<keyof typeof BONUSES, boolean>>;
}

const BONUSES = {
  spins: ['T-spins', 'T-스핀'],
  perfect: ['perfect clears', '퍼펙트 클리어'],
  combo: ['combos', '콤보'],
  backToBack: ['back-to-backs', '백투백'],
} as const;

const GRADES = { fault: ['Fault', '결함'], deviation: ['Deviation', '이탈'], note: ['Note', '참고'] } as const;

export const STAGES = {
  basics: ['learning the keys and pieces', '키와 조각 알아내기'],
  kicks: ['learning the kicks', '킥 알아내기'],
  ending: ['learning the ceiling and the game over', '천장과 게임 오버 알아내기'],
  score: ['learning the score', '점수 알아내기'],
  hunt: ['trying difficult stacks', '까다로운 배치 시험하기'],
  playing: ['playing with a bot', '봇으로 플레이하기'],
  examples: ['shrinking the examples', '예제 줄이기'],
} as const;

export type ProbeStage = keyof typeof STAGES;

const bonusesIn = ({ bonuses }: Score, language: 0 | 1): string[] =>
  (['spins', 'perfect', 'combo', 'backToBack'] as const)
    .filter((name) => bonuses[name])
    .map((name) => BONUSES[name][language]);
const clauses = (...parts: readonly (string | false)[]): string => parts.filter(Boolean).join('; ');

export const PROBE = {
  'probe.help': fixed(
    "learn a Tetris's rules from its pictures, and find its bugs",
    '테트리스의 화면에서 규칙을 알아내고 버그를 찾습니다',
  ),
  'probe.helpCommand': fixed(
    "the game's web page, or its adapter: a source file, or a command after --",
    '게임의 웹 페이지, 또는 어댑터(소스 파일이나 -- 뒤의 명령)',
  ),
  'probe.helpRules': fixed(
    'the rules that the game is meant to have: a name, or FILE.rules.json',
    '게임이 따라야 할 규칙. 이름이나 FILE.rules.json',
  ),
  'probe.helpSave': fixed(
    'write the learnt rules to this new FILE.rules.json',
    '알아낸 규칙을 새 FILE.rules.json 파일에 씁니다',
  ),
  'probe.helpTemplate': fixed(
    'print an adapter with three blanks to fill',
    '빈칸 세 개만 채우면 되는 어댑터를 출력합니다',
  ),
  'probe.helpTimeout': fixed('how long one reply may take', '답 하나의 시간 제한'),
  'probe.helpBudget': fixed('about how long the whole probe may take', '전체 검사의 대략적인 시간 제한'),
  'probe.helpCommands': fixed(
    'about how many commands the probe may send, in place of --budget, for the same result on any machine',
    '전체 검사에서 보낼 대략적인 명령 수. --budget 대신 쓰면 어느 컴퓨터에서나 결과가 같습니다',
  ),
  'probe.badCommands': fixed('Write a whole number of 1 or more.', '1 이상의 정수를 쓰세요.'),
  'probe.noCommand': fixed(
    'Name the game or its adapter, as in: mino probe index.html, mino probe --game main.py, or mino probe adapter.js. To write an adapter, start from: mino probe --template js',
    '게임이나 그 어댑터를 적으세요. 예: mino probe index.html, mino probe --game main.py, mino probe adapter.js. 어댑터를 만들려면: mino probe --template js',
  ),
  'probe.onlyTetromino': fixed(
    'These are not the rules of a game with falling pieces.',
    '조각이 떨어지는 게임의 규칙이 아닙니다.',
  ),
  'probe.saveSuffix': fixed(
    'The name of a rules file ends in .rules.json.',
    '규칙 파일의 이름은 .rules.json으로 끝나야 합니다.',
  ),
  'probe.saveTaken': fixed(
    'It is there already, and Mino overwrites nothing. Delete it, or give another name.',
    '이미 있는 파일이고, Mino는 덮어쓰지 않습니다. 지우거나 다른 이름을 적으세요.',
  ),
  'probe.notSaved': fixed(
    'No rules were learnt that a file can hold, so none were saved.',
    '파일에 담을 수 있는 규칙을 알아내지 못해 저장하지 않았습니다.',
  ),
  'probe.budgetTooSmall': fixed(
    'The budget ran out before one piece was played.',
    '조각 하나를 플레이하기도 전에 정해진 시간이나 명령 수를 다 썼습니다.',
  ),

  'probe.progress': entry<{ stage: ProbeStage; commands: number }>(
    ({ stage, commands }) => `${grouped(commands)} commands so far, ${STAGES[stage][0]}`,
    ({ stage, commands }) => `${STAGES[stage][1]}: 지금까지 명령 ${grouped(commands)}개`,
  ),

  'probe.field': entry<{ width: number; height: number }>(
    ({ width, height }) => `Field: ${width}×${height}.`,
    ({ width, height }) => `필드: ${width}×${height}.`,
  ),
  'probe.ceiling': entry<{ ceiling: 'solid' | 'open'; hidden: number }>(
    ({ ceiling, hidden }) => `Ceiling: ${ceiling}${hidden > 0 ? `, above ${plural(hidden, 'hidden row')}` : ''}.`,
    ({ ceiling, hidden }) =>
      `천장: ${ceiling === 'open' ? '열려 있음' : '막혀 있음'}${hidden > 0 ? `, 숨은 행 ${hidden}개` : ''}.`,
  ),
  'probe.keys': entry<{ keys: readonly string[]; hold: 'none' | 'once' | 'unlimited' }>(
    ({ keys, hold }) =>
      `Keys: ${keys.join(', ')}${{ none: '', once: ' (once a piece)', unlimited: ' (unlimited)' }[hold]}.`,
    ({ keys, hold }) =>
      `키: ${keys.join(', ')}${{ none: '', once: '(조각마다 한 번)', unlimited: '(제한 없음)' }[hold]}.`,
  ),
  'probe.system': entry<{ system: string; isExact: boolean }>(
    ({ system, isExact }) => `Kicks: ${isExact ? '' : 'nearly '}${system}.`,
    ({ system, isExact }) => `킥: ${isExact ? '' : '거의 '}${system}.`,
  ),
  'probe.kicks': entry<{ groups: readonly Nested[]; isPartial: boolean }>(
    ({ groups, isPartial }, say) =>
      `Kicks${isPartial ? ' seen in play' : ''}: ${groups.map(say).join('; ') || 'none'}.`,
    ({ groups, isPartial }, say) => `${isPartial ? '플레이 중에 본 ' : ''}킥: ${groups.map(say).join('; ') || '없음'}.`,
  ),
  'probe.group': entry<{ letters: string; offsets: readonly Pair[] | undefined; isPush: boolean }>(
    ({ letters, offsets, isPush }) =>
      `${offsets ? pairs(offsets) : isPush ? 'a push off the walls' : 'a table of its own'} for ${letters}`,
    ({ letters, offsets, isPush }) =>
      `${letters} 조각은 ${offsets ? pairs(offsets) : isPush ? '벽에서 밀어내기' : '고유한 표'}`,
  ),
  'probe.locks': entry<{ locks: readonly string[]; onLanding: boolean }>(
    ({ locks, onLanding }) =>
      locks.length === 0
        ? 'Locking: only a hard drop locks the piece.'
        : onLanding
          ? `Locking: the piece locks as soon as ${listOf(locks, 'or')} lands it.`
          : `Locking: a blocked ${listOf(locks, 'or')} locks the piece.`,
    ({ locks, onLanding }) =>
      `고정: ${locks.length === 0 ? '하드 드롭으로만' : `${locks.join(', ')} 동작${onLanding ? '으로 닿자마자' : '이 막히면'}`} 고정됩니다.`,
  ),
  'probe.ends': entry<{ lockOut: 'never' | 'whole' | 'part'; topRows: number; visible: number }>(
    ({ lockOut, topRows, visible }) =>
      `Game over: ${clauses('a spawn that overlaps', lockOut !== 'never' && `a lock ${lockOut === 'whole' ? 'wholly' : 'partly'} above row ${visible - 1}`, topRows > 0 && `a tile left in row ${visible - topRows} or above`)}.`,
    ({ lockOut, topRows, visible }) =>
      `게임 오버: ${clauses('새 조각이 겹칠 때', lockOut !== 'never' && `조각의 ${lockOut === 'whole' ? '전부' : '일부'}가 ${visible - 1}행보다 위에 고정될 때`, topRows > 0 && `${visible - topRows}행 이상에 타일이 남을 때`)}.`,
  ),
  'probe.score': entry<Score>(
    (score) =>
      `Score: ${
        clauses(
          score.lines.length > 0 &&
            `${score.lines.join(', ')} for a clear of ${score.lines.map((_, index) => index + 1).join(', ')} ${score.lines.length > 1 ? 'rows' : 'row'}`,
          score.lock > 0 && `${score.lock} for any other lock`,
          score.softDrop > 0 && `${score.softDrop} a cell for down`,
          score.hardDrop > 0 && `${score.hardDrop} a cell for drop`,
          bonusesIn(score, 0).length > 0 && `more for ${listOf(bonusesIn(score, 0))}`,
          score.linesPerLevel > 0 && `a level every ${plural(score.linesPerLevel, 'line')}`,
        ) || 'it changes, in a way that was not learnt'
      }.`,
    (score) =>
      `점수: ${
        clauses(
          score.lines.length > 0 &&
            `${score.lines.map((_, index) => index + 1).join(', ')}줄을 지우면 ${score.lines.join(', ')}점`,
          score.lock > 0 && `그 밖의 고정은 ${score.lock}점`,
          score.softDrop > 0 && `down 한 칸에 ${score.softDrop}점`,
          score.hardDrop > 0 && `drop 한 칸에 ${score.hardDrop}점`,
          bonusesIn(score, 1).length > 0 && `${bonusesIn(score, 1).join(', ')} 보너스`,
          score.linesPerLevel > 0 && `${score.linesPerLevel}줄마다 레벨 상승`,
        ) || '바뀌지만 방식은 알아내지 못함'
      }.`,
  ),
  'probe.doubtful': fixed(
    'A fault can distort these rules, so probe again once it is fixed.',
    '결함 때문에 규칙을 잘못 배웠을 수 있으니, 고친 뒤에 다시 살펴보세요.',
  ),
  'probe.piece': entry<{ letter: string; facing: string; left: number; top: number }>(
    ({ letter, facing, left, top }) => `${letter} spawns ${facing}, top left at (${left}, ${top})`,
    ({ letter, facing, left, top }) => `${letter}: ${facing} 상태로 나옴, 왼쪽 위 (${left}, ${top})`,
  ),

  'probe.finding': entry<{ grade: keyof typeof GRADES; message: Nested }>(
    ({ grade, message }, say) => `${GRADES[grade][0]}: ${say(message)}`,
    ({ grade, message }, say) => `${GRADES[grade][1]}: ${say(message)}`,
  ),
  'probe.moves': entry<{ pieces: string; moves: readonly string[] }>(
    ({ pieces, moves }) =>
      `To see it, with ${pieces.length > 1 ? 'the pieces' : 'the piece'} ${pieces}: ${moves.join(', ') || 'new'}`,
    ({ pieces, moves }) => `재현하려면 ${pieces} 조각으로: ${moves.join(', ') || 'new'}`,
  ),
  'probe.before': entry<{ key: string }>(
    ({ key }) => `before ${key}`,
    ({ key }) => `${key} 직전`,
  ),
  'probe.yourGame': fixed('your game', '내 게임'),
  'probe.pushedBack': entry<{ push: Pair }>(
    ({ push: [x, y] }) => `or push it back by ${Math.abs(x || y)}`,
    ({ push: [x, y] }) => `또는 ${Math.abs(x || y)}칸 밀기`,
  ),
  'probe.halted': fixed(
    'The game stopped before its rules could be learnt, so nothing else was checked.',
    '규칙을 알아내기 전에 게임이 멈춰서, 다른 것은 검사하지 않았습니다.',
  ),
  'probe.yourRules': fixed('Your game, as Mino saw it:', 'Mino가 본 내 게임:'),
  'probe.notChecked': fixed('Not checked:', '검사하지 않은 것:'),
  'probe.sameMoves': fixed('The same moves, in two games:', '두 게임에서 똑같이 움직였을 때:'),
  'probe.nextGame': fixed('after a game with a rotation', '회전한 다음 게임'),
  'probe.firstGame': fixed('first game', '첫 게임'),
  'probe.refused': fixed('right: refuse it', '올바른 모습: 취소'),
  'probe.landing': fixed('as the piece lands', '조각이 닿는 순간'),
  'probe.right': fixed('right', '올바른 모습'),
  'probe.wrongMove': fixed('your game differs from the rules here', '여기서 게임이 규칙과 달라집니다'),
  'probe.strayed': fixed(
    'These rules do not play those moves as your game did. Before the last one, it showed this:',
    '이 규칙으로는 위 조작이 내 게임과 다르게 진행됩니다. 마지막 조작 직전의 내 게임 화면:',
  ),
  'probe.showed': entry<{ score: number | undefined; isOver: boolean }>(
    ({ score, isOver }) =>
      `Your game${isOver ? ' ended, and' : ''} showed this${score === undefined ? '' : `, with a score of ${score}`}:`,
    ({ score, isOver }) =>
      `내 게임${isOver ? '은 끝났고, 그때' : ''}의 화면${score === undefined ? '' : `(${score}점)`}:`,
  ),
  'probe.saved': entry<{ place: string }>(
    ({ place }) => `To step through it: mino show ${place}`,
    ({ place }) => `자세히 보려면: mino show ${place}`,
  ),
  'probe.savedRules': entry<{ file: string }>(
    ({ file }) => `Saved the rules. To check the game against them, add: --rules ${file}`,
    ({ file }) => `규칙을 저장했습니다. 게임을 이 규칙으로 검사하려면 이렇게 덧붙이세요: --rules ${file}`,
  ),
  'probe.verdict': entry<{ faults: number; deviations: number; trials: number; commands: number; isPartial: boolean }>(
    ({ faults, deviations, trials, commands, isPartial }) =>
      `${faults + deviations === 0 ? 'ok: no fault' : listOf([faults && plural(faults, 'fault'), deviations && plural(deviations, 'deviation')].filter(Boolean))} in ${grouped(trials)} trials, ${grouped(commands)} commands.${isPartial ? ' Some things were not checked: see below.' : ''}`,
    ({ faults, deviations, trials, commands, isPartial }) =>
      `${faults + deviations === 0 ? '정상: 결함 없음' : [faults && `결함 ${faults}개`, deviations && `이탈 ${deviations}개`].filter(Boolean).join(', ')}. 시험 ${grouped(trials)}개, 명령 ${grouped(commands)}개.${isPartial ? ' 검사하지 않은 것은 아래에 있습니다.' : ''}`,
  ),

  'probe.title': fixed('Probe My Game', '내 게임 살펴보기'),
  'probe.tab': fixed('Probe', '살펴보기'),
  'probe.needsTrust': fixed(
    'A probe runs your program, so it needs a trusted workspace.',
    '내 프로그램을 실행하므로 신뢰할 수 있는 작업 영역이어야 합니다.',
  ),
  'probe.openAdapter': fixed('Open your game, or its adapter, first.', '먼저 게임이나 그 어댑터 파일을 여세요.'),
  'probe.whichAdapter': fixed('Which is the game, or its adapter?', '게임이나 그 어댑터는 어느 것인가요?'),
  'probe.useCommand': fixed('Use a command…', '명령으로 실행…'),
  'probe.whichCommand': fixed("The command that starts the game's adapter", '게임의 어댑터를 실행하는 명령'),
  'probe.newAdapter': fixed('Write an adapter from a template…', '틀에서 어댑터 만들기…'),
  'probe.running': entry<{ program: string }>(
    ({ program }) => `Probing ${program}…`,
    ({ program }) => `${program} 살펴보는 중…`,
  ),
  'probe.adapterWrong': fixed('The replies could not be used', '어댑터의 답을 쓸 수 없습니다'),
  'probe.open': fixed('Open the Example', '예제 열기'),
  'probe.debug': fixed('Debug It', '디버그'),
  'probe.openRules': fixed('Open the Rules', '규칙 열기'),
};
