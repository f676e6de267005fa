// The board panel.
import { boardName } from '../../boards';
import { plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { josa } from '../../korean';

export const PANEL = {
  'panel.same': fixed('The boards are the same.', '두 보드가 같습니다.'),
  'panel.differ': entry<{ cells: number }>(
    ({ cells }) => `The boards differ in ${plural(cells, 'cell')}.`,
    ({ cells }) => `두 보드가 ${cells}칸 다릅니다.`,
  ),
  'panel.readOnly': fixed('This file cannot be edited.', '이 파일은 편집할 수 없습니다.'),
  'panel.savedSvg': fixed('Saved as SVG.', 'SVG로 저장했습니다.'),
  'panel.noClear': fixed('No line is cleared after this.', '이 뒤로는 사라지는 줄이 없습니다.'),
  'panel.copiedText': fixed('Copied as text.', '텍스트로 복사했습니다.'),
  'panel.lock': fixed('Lock this board, to compare it with others', '이 보드를 고정해서 다른 보드와 비교'),
  'panel.copy': fixed('Copy as text', '텍스트로 복사'),
  'panel.save': fixed('Save as SVG', 'SVG로 저장'),
  'panel.previous': fixed('Previous statement', '이전 구문'),
  'panel.play': fixed('Play', '재생'),
  'panel.next': fixed('Next statement', '다음 구문'),
  'panel.nextClear': fixed('Next clear', '다음에 줄이 사라지는 곳'),
  'panel.animate': fixed('Play the phases', '과정 재생'),
  'panel.title': fixed('Mino Board', 'Mino 보드'),
  'panel.noGame': fixed('No game is open', '열려 있는 게임이 없습니다'),
  'panel.openOne': fixed(
    'Open a .mino file, and the board at the cursor shows here.',
    '.mino 파일을 열면 커서 위치의 보드가 여기에 나옵니다.',
  ),
  'panel.time': fixed('Time', '시간'),
  'panel.statement': fixed('Statement', '구문'),
  'panel.board': fixed('Board', '보드'),
  'panel.controls': fixed('Play into the file', '플레이해서 파일에 쓰기'),
  'panel.phases': fixed('Phases of this step', '이 단계의 과정'),
  'panel.tile': entry<{ grid: string; row: number; column: number }>(
    ({ grid, row, column }) => `${grid} row ${row}, column ${column}`,
    ({ grid, row, column }) => `${boardName(grid)} ${row}행 ${column}열`,
  ),
  'panel.clickToDrop': entry<{ grid: string }>(
    ({ grid }) => `Click the ${grid} board to drop`,
    ({ grid }) => `${josa(boardName(grid), '을')} 눌러 블록 놓기`,
  ),
  'panel.dropAt': entry<{ row: number; column: number }>(
    ({ row, column }) => `Drop at row ${row}, column ${column}`,
    ({ row, column }) => `${row}행 ${column}열에 놓기`,
  ),
  'panel.locked': entry<{ file: string; heading: Nested }>(
    ({ file, heading }, say) => `Locked · ${say(heading)} · ${file}`,
    ({ file, heading }, say) => `고정 · ${say(heading)} · ${file}`,
  ),
  'panel.current': entry<{ file: string; heading: Nested }>(
    ({ file, heading }, say) => `At the cursor · ${say(heading)} · ${file}`,
    ({ file, heading }, say) => `커서 위치 · ${say(heading)} · ${file}`,
  ),
  'panel.skipped': entry<{ line: number; cause: Nested }>(
    ({ line, cause }, say) => `Line ${line} is skipped, so the boards after it may be wrong. ${say(cause)}`,
    ({ line, cause }, say) => `${line}번째 줄을 건너뛰어서 그 뒤의 보드가 틀릴 수 있습니다. ${say(cause)}`,
  ),
  'panel.inTheMiddle': entry<{ later: number }>(
    ({ later }) => `A new move is inserted before the last ${later === 1 ? 'step' : `${later} steps`}.`,
    ({ later }) => `여기에 끼워 넣습니다. 뒤에 ${later}단계가 더 있습니다.`,
  ),
  'panel.unreadable': entry<{ file: string }>(
    ({ file }) => `${file} cannot be read`,
    ({ file }) => `${file} 파일을 읽을 수 없습니다`,
  ),
  'panel.notAGame': entry<{ file: string }>(
    ({ file }) => `${file} is not a game`,
    ({ file }) => `${file} 파일은 게임이 아닙니다`,
  ),
  'panel.hidden': entry<{ file: string }>(
    ({ file }) => `${file} is hidden, so nothing is written into it.`,
    ({ file }) => `${file} 파일이 가려져 있어서 아무것도 쓰지 않습니다.`,
  ),
  'panel.pausedAt': entry<{ heading: Nested }>(
    ({ heading }, say) => `The debugger is elsewhere. ${say(heading)}`,
    ({ heading }, say) => `디버거는 다른 곳에 있습니다. ${say(heading)}`,
  ),
  'panel.step': entry<{ step: number; steps: number }>(
    ({ step, steps }) => `step ${step} of ${steps}`,
    ({ step, steps }) => `${step} / ${steps}단계`,
  ),
  'panel.answerHelp': entry<{ score: number; tiles: number }>(
    ({ score, tiles }) => `The whole input gives score ${score}, and ${plural(tiles, 'tile')}.`,
    ({ score, tiles }) => `입력 전체의 답은 점수 ${score}점, 타일 ${tiles}칸입니다.`,
  ),
  'panel.unlike': fixed('These are boards of different games.', '서로 다른 게임의 보드입니다.'),
  'panel.pausedHere': fixed('The debugger is paused here.', '디버거가 여기에 멈춰 있습니다.'),
  'panel.toPause': fixed('Go back', '돌아가기'),
  'panel.toWarning': fixed('Show the line', '그 줄 보기'),
  'panel.showFile': fixed('Show the file', '파일 보기'),
  'panel.answer': fixed('Final answer', '최종 정답'),
  'panel.answerScore': fixed('score', '점수'),
  'panel.answerTiles': fixed('tiles', '타일'),
  'panel.clickToPlay': fixed('Click here, then use the keys', '이 패널을 누른 뒤 키로 플레이'),
  'panel.legend': fixed('Legend', '범례'),
  'panel.close': fixed('Close', '닫기'),
  'panel.previousPage': fixed('Previous', '이전'),
  'panel.nextPage': fixed('Next', '다음'),
  'panel.goToOrigin': fixed('Go to the line that placed this tile', '이 타일을 놓은 줄로 가기'),
  'panel.prints': fixed("Compare with my program's prints", '내 프로그램의 출력과 비교'),
  'panel.printsHelp': fixed(
    'Run your program on this game, and paste all that it printed. Mino finds the boards in it, in any layout.',
    '이 게임을 입력으로 프로그램을 실행한 뒤 출력 전체를 붙여 넣으세요. 어떤 모양으로 출력했든 Mino가 보드를 찾습니다.',
  ),
  'panel.printsHere': fixed('Paste the prints here', '여기에 출력을 붙여 넣으세요'),
  'panel.compare': fixed('Compare', '비교'),
  'panel.printsTab': fixed('Prints', '출력'),
  'panel.cancel': fixed('Cancel', '취소'),
  'panel.tryAgain': fixed('Try Again', '다시 시도'),
  'panel.cancelled': fixed('The check was cancelled, so there is no verdict.', '검사를 취소해서 판정이 없습니다.'),
  'panel.printsNeedGame': fixed('Mend the game first', '먼저 게임을 고치세요'),
  'panel.noRules': entry<{ file: string }>(
    ({ file }) => `The rules of ${file} cannot be read`,
    ({ file }) => `${file} 파일의 규칙을 읽을 수 없습니다`,
  ),
};
