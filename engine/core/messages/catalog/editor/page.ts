// The page that needs no install.
import { fixed } from '../../entry';

export const PAGE = {
  'page.invitation': fixed(
    'Paste or drop an input, a log or a fumen.',
    '입력, 로그, fumen을 붙여 넣거나 끌어다 놓으세요.',
  ),
  'page.editor': fixed('The game, as text', '게임의 텍스트'),
  'page.files': fixed('Files that failed', '실패한 파일'),
  'page.rules': fixed('The rules of a text that names none', '규칙을 적지 않은 텍스트에 쓸 규칙'),
  'page.save': fixed('Save', '저장'),
  'page.share': fixed('Share', '공유'),
  'page.otherLanguage': fixed('한국어', 'English'),
  'page.linkCopied': fixed(
    'Copied a link that holds the whole game. It needs this page at the same address.',
    '게임이 통째로 담긴 링크를 복사했습니다. 받는 사람도 같은 주소에서 이 페이지를 열 수 있어야 합니다.',
  ),
  'page.linkInAddress': fixed(
    "The page's address now holds the whole game. Copy it from the address bar.",
    '이제 페이지 주소에 게임이 통째로 담겨 있습니다. 주소 표시줄에서 복사하세요.',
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
};
