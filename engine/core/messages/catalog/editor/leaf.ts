// Leafing through a fumen's pages in the panel.
import { pieceAsSubject } from '../../english';
import { entry, fixed } from '../../entry';

export const LEAF = {
  'leaf.position': entry<{ number: number; count: number }>(
    ({ number, count }) => `page ${number} of ${count}`,
    ({ number, count }) => `${number} / ${count}페이지`,
  ),
  'leaf.page': fixed('Page', '페이지'),
  'leaf.previous': fixed('Previous page', '이전 페이지'),
  'leaf.next': fixed('Next page', '다음 페이지'),
  'leaf.byPages': fixed('Move by pages, and not by statements', '구문 대신 페이지 단위로 넘기기'),
  'leaf.comment': fixed("The page's comment", '페이지의 주석'),
  'leaf.noLock': entry<{ piece: string }>(
    ({ piece }) => `${pieceAsSubject(piece)} is shown, and does not lock`,
    ({ piece }) => `${piece} 블록은 보여 주기만 하고 고정하지 않음`,
  ),
  'leaf.garbage': entry<{ row: string }>(
    ({ row }) => `the row under the floor is ${row}`,
    ({ row }) => `바닥 아래의 줄: ${row}`,
  ),
  'leaf.rise': fixed('then the row under the floor rises', '그 뒤 바닥 아래의 줄이 올라옴'),
  'leaf.mirror': fixed('then the field is mirrored', '그 뒤 필드가 좌우로 뒤집힘'),
  'leaf.playOn': fixed(
    'to play on from here, turn off moving by pages',
    '여기서부터 직접 두려면 페이지 단위로 넘기기를 끄세요',
  ),
};
