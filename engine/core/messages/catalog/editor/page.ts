// The page that needs no install.
import { entry, fixed } from '../../entry';

export const PAGE = {
  'page.invitation': fixed(
    'Paste or drop an input, a log or a fumen.',
    '입력, 로그, fumen을 붙여 넣거나 끌어다 놓으세요.',
  ),
  'page.editor': fixed('The game, as text', '게임의 텍스트'),
  'page.files': fixed('Files', '파일'),
  'page.menu': fixed('Menu', '메뉴'),
  'page.rules': fixed('The rules of a text that names none', '규칙을 적지 않은 텍스트에 쓸 규칙'),
  'page.save': fixed('Save', '저장'),
  'page.share': fixed('Share', '공유'),
  'page.otherLanguage': fixed('한국어', 'English'),
  'page.linkCopied': fixed(
    'Copied a link that holds the whole game. It needs this page at the same address.',
    '게임이 통째로 담긴 링크를 복사했습니다. 받는 사람도 같은 주소에서 이 페이지를 열 수 있어야 합니다.',
  ),
  'page.badLink': fixed(
    'The game in this link is cut short or damaged. Copy the link again, whole.',
    '이 링크의 게임은 잘렸거나 손상되었습니다. 링크 전체를 다시 복사하세요.',
  ),
  'page.notKept': fixed(
    'This browser cannot keep the game over a reload. Save it to keep it.',
    '이 브라우저에서는 새로 고치면 게임이 사라집니다. 보관하려면 저장하세요.',
  ),
  'page.leftOut': fixed(
    'The text of this file is too large for the page, and is left out.',
    '이 파일은 페이지에 담기에 너무 커서 내용을 뺐습니다.',
  ),
  'page.close': fixed('Remove this file from the page', '이 파일을 페이지에서 지우기'),
  'page.confirmClose': entry<{ name: string }>(
    ({ name }) => `Remove ${name} from this page? Its text is lost unless you have saved it.`,
    ({ name }) => `${name} 파일을 이 페이지에서 지울까요? 저장하지 않은 내용은 사라집니다.`,
  ),
  'page.copyByHand': fixed(
    'The browser does not let this page use the clipboard. Copy the selected text.',
    '브라우저가 이 페이지의 클립보드 사용을 허용하지 않습니다. 선택된 텍스트를 복사하세요.',
  ),
  'page.linkTooLong': fixed(
    'This game is too long for a link that every browser opens. Save it, and send the file.',
    '게임이 너무 길어 모든 브라우저에서 열리는 링크를 만들 수 없습니다. 저장해서 파일로 보내세요.',
  ),
};
