// The labels of a picture, and the picture read aloud.
import { boardName } from '../../boards';
import { listOf, numbered } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { josa } from '../../korean';
import { pairs, type Pair } from '../../notation';

export const SCENE = {
  'scene.score': fixed('Score', '점수'),
  'scene.tiles': fixed('Tiles', '타일'),
  'scene.lines': fixed('Lines', '지운 줄'),
  'scene.level': fixed('Level', '레벨'),
  'scene.over': fixed('Over', '게임 오버'),
  'scene.next': fixed('Next', '넥스트'),
  'scene.hold': fixed('Hold', '홀드'),
  'scene.start': fixed('Start', '시작'),
  'scene.picture': fixed('The board', '보드'),
  'scene.folded': entry<{ count: number; hidesTiles?: boolean }>(
    ({ count, hidesTiles }) => `${count} ${hidesTiles ? 'more' : 'empty'} rows`,
    ({ count, hidesTiles }) => (hidesTiles ? `${count}줄 생략` : `빈 줄 ${count}개`),
  ),
  'scene.isEmpty': entry<{ grid: string }>(
    ({ grid }) => `${grid} is empty.`,
    ({ grid }) => `${josa(boardName(grid), '은')} 비어 있습니다.`,
  ),
  'scene.row': entry<{ grid: string; row: number; columns: readonly number[] }>(
    ({ grid, row, columns }) => `${grid} row ${row}: ${numbered('column', columns)}.`,
    ({ grid, row, columns }) => `${boardName(grid)} ${row}행: ${columns.join(', ')}열.`,
  ),
  'scene.pieces': entry<{ title: Nested; pieces: readonly string[] }>(
    ({ title, pieces }, say) => `${say(title)}: ${listOf(pieces) || 'none'}.`,
    ({ title, pieces }, say) => `${say(title)}: ${pieces.join(', ') || '없음'}.`,
  ),
  'scene.active': entry<{ piece: string; cells: readonly Pair[] }>(
    ({ piece, cells }) => `Active ${piece} at ${pairs(cells)}.`,
    ({ piece, cells }) => `움직이는 ${piece} 블록: ${pairs(cells)}.`,
  ),
};
