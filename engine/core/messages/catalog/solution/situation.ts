// The situations in which a solution goes wrong. In Korean each ends in 때, so that they can be listed.
import { boardName } from '../../boards';
import { entry, fixed, type Nested } from '../../entry';
import { EN, KO, type Blocks, type Half, type On } from '../../places';

type Line = { on: On; line: number };
type Lane = { on: On; lane: number };
type Kind = { on: On; blocks: Blocks };

const board = (on: On): string => (on === 'both' ? 'either board' : on);
const 보드 = (on: On): string => (on === 'both' ? '어느 보드에서든' : `${boardName(on)}에서`);

export const SITUATION = {
  'situation.when': entry<{ on: On; condition: Nested; failures: number; passes: number }>(
    ({ on, condition, failures, passes }, say) =>
      `It fails when, on ${board(on)}, ${say(condition)}. That happened in all ${failures} inputs that failed, and in none of the ${passes} that passed.`,
    ({ on, condition, failures, passes }, say) =>
      `${보드(on)}에서 다음 상황이 생기면 틀립니다: ${say(condition)}. 틀린 입력 ${failures}개에는 모두 이 상황이 있었고, 맞은 입력 ${passes}개에는 없었습니다.`,
  ),

  'situation.block': entry<Kind>(
    ({ on, blocks }) => `${EN.blocks(on, blocks)} is dropped`,
    ({ on, blocks }) => `${KO.blocks(on, blocks)}을 놓을 때`,
  ),
  'situation.atEdge': fixed('the block reaches the far edge', '블록이 경계까지 갈 때'),
  'situation.onTile': fixed('the block is stopped by a tile', '블록이 타일에 막힐 때'),
  'situation.inLight': fixed('the block lands in the light zone', '블록이 연한 칸에 놓일 때'),
  'situation.hangs': fixed('a domino lands with one end hanging', '두 칸짜리 블록의 한쪽 끝이 뜬 채로 놓일 때'),
  'situation.halfHangs': entry<Kind & { half: Half }>(
    ({ on, blocks, half }) => `${EN.part(on, blocks, half)} hangs`,
    ({ on, blocks, half }) => `${KO.part(on, blocks, half)}이 뜬 채로 놓일 때`,
  ),
  'situation.hole': fixed(
    'the block would fit a covered hole further on',
    '더 안쪽에 블록이 들어갈 만한 막힌 빈칸이 있을 때',
  ),
  'situation.lanesDiffer': fixed('x and y differ', 'x와 y가 다를 때'),
  'situation.stopsAt': entry<Line>(
    ({ on, line }) => `the block stops at ${EN.lines(on, [line])}`,
    ({ on, line }) => `블록이 ${KO.lines(on, [line])}에서 멈출 때`,
  ),
  'situation.reaches': entry<Line>(
    ({ on, line }) => `the stack reaches ${EN.lines(on, [line])}`,
    ({ on, line }) => `블록이 ${KO.lines(on, [line])}까지 쌓일 때`,
  ),
  'situation.inLane': entry<Lane>(
    ({ on, lane }) => `the block is in ${EN.lanes(on, [lane])}`,
    ({ on, lane }) => `블록이 ${KO.lanes(on, [lane])}에 놓일 때`,
  ),
  'situation.notInLane': entry<Lane>(
    ({ on, lane }) => `the block is not in ${EN.lanes(on, [lane])}`,
    ({ on, lane }) => `블록이 ${KO.lanes(on, [lane])} 밖에 놓일 때`,
  ),
  'situation.beside': entry<{ on: On; by: number }>(
    ({ on, by }) =>
      `the ${{ green: 'column', blue: 'row', both: 'column (on blue, row)' }[on]} ${by > 0 ? 'after' : 'before'} the block's holds a tile`,
    ({ on, by }) =>
      `블록의 바로 ${by > 0 ? '다음' : '앞'} ${{ green: '열', blue: '행', both: '열(파란색 보드는 행)' }[on]}에 타일이 있을 때`,
  ),
  'situation.lineHas': entry<{ count: number }>(
    ({ count }) => `the block brings a line to ${count} tiles or more`,
    ({ count }) => `블록이 놓인 줄의 타일이 ${count}개 이상이 될 때`,
  ),

  'situation.clears': fixed('a line clears', '줄이 사라질 때'),
  'situation.clearsTwo': fixed('two lines clear at once', '두 줄이 한꺼번에 사라질 때'),
  'situation.clearsOne': fixed('exactly one line fills', '한 줄만 가득 찰 때'),
  'situation.clearsNone': fixed('no line clears', '사라지는 줄이 없을 때'),
  'situation.moves': fixed('tiles move after a clear', '줄이 사라진 뒤 타일이 움직일 때'),
  'situation.beyond': fixed('a line clears with tiles beyond it', '사라지는 줄 너머에 타일이 있을 때'),
  'situation.clearsLine': entry<Line>(
    ({ on, line }) => `${EN.lines(on, [line])} clears`,
    ({ on, line }) => `${KO.lines(on, [line])}이 사라질 때`,
  ),
  'situation.movesLine': entry<Line>(
    ({ on, line }) => `a clear moves a tile from ${EN.lines(on, [line])}`,
    ({ on, line }) => `줄이 사라져 ${KO.lines(on, [line])}의 타일이 움직일 때`,
  ),
  'situation.movesLane': entry<Lane>(
    ({ on, lane }) => `a clear moves a tile in ${EN.lanes(on, [lane])}`,
    ({ on, lane }) => `줄이 사라져 ${KO.lanes(on, [lane])}의 타일이 움직일 때`,
  ),
  'situation.leavesGap': fixed('a clear leaves a tile with a gap beyond it', '줄이 사라진 뒤 떠 있는 타일이 남을 때'),

  'situation.furtherWave': fixed('blocks that fall fill another line', '떨어진 블록이 줄을 다시 채울 때'),
  'situation.fallsFar': fixed('a block falls two lines or more', '블록이 두 칸 이상 떨어질 때'),
  'situation.fallsFurther': fixed(
    'a block falls by more lines than were cleared',
    '블록이 사라진 줄의 수보다 더 많이 떨어질 때',
  ),
  'situation.leavesHanging': fixed(
    'a clear leaves a domino with one end hanging',
    '줄이 사라진 뒤 한쪽 끝이 뜬 두 칸짜리 블록이 남을 때',
  ),
  'situation.cutsDomino': fixed('a clear cuts a domino in half', '사라지는 줄이 두 칸짜리 블록을 반으로 자를 때'),
  'situation.severalFall': fixed('several blocks fall', '블록 여러 개가 떨어질 때'),
  'situation.fallsToEdge': fixed('a block falls to the far edge', '블록이 경계까지 떨어질 때'),
  'situation.fallsOnTile': fixed('a block falls onto a tile', '블록이 타일 위로 떨어질 때'),
  'situation.falls': entry<Kind>(
    ({ on, blocks }) => `${EN.blocks(on, blocks)} falls after a clear`,
    ({ on, blocks }) => `줄이 사라진 뒤 ${KO.blocks(on, blocks)}이 떨어질 때`,
  ),

  'situation.overflows': fixed('the light zone pushes a line out', '연한 칸 때문에 줄이 밀려날 때'),
  'situation.overflowsTwo': fixed('the light zone pushes two lines out', '연한 칸 때문에 두 줄이 밀려날 때'),
  'situation.overflowsOne': fixed('the light zone pushes exactly one line out', '연한 칸 때문에 한 줄만 밀려날 때'),
  'situation.overflowsNone': fixed('no line is pushed out', '밀려나는 줄이 없을 때'),
  'situation.holdsLane': entry<Lane>(
    ({ on, lane }) => `${EN.lanes(on, [lane])} holds a tile`,
    ({ on, lane }) => `${KO.lanes(on, [lane])}에 타일이 있을 때`,
  ),
};
