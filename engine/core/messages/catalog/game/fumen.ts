// Reading and writing fumens.
import { listOf, numbered } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { josa } from '../../korean';
import { quoted } from '../../printable';

const someOf = (pages: readonly number[]): readonly number[] => pages.slice(0, 5);

export const FUMEN = {
  'fumen.tooLong': entry<{ most: number }>(
    ({ most }) => `This is longer than the limit for a fumen, ${most} characters.`,
    ({ most }) => `fumen의 한도인 ${most}자보다 깁니다.`,
  ),
  'fumen.none': fixed(
    'There is no fumen here. One starts with "v115@" or "v110@". If this is a short link, open it and copy the long one.',
    'fumen이 없습니다. fumen은 "v115@"나 "v110@"로 시작합니다. 단축 링크라면 링크를 연 뒤 긴 주소를 복사하세요.',
  ),
  'fumen.several': fixed(
    'There are several fumens here. Import them one at a time.',
    'fumen이 여러 개 있습니다. 하나씩 가져오세요.',
  ),
  'fumen.badCharacter': entry<{ character: string; position: number }>(
    ({ character, position }) =>
      `This fumen is broken: ${quoted(character)}, its character ${position}, is never part of one.`,
    ({ character, position }) =>
      `깨진 fumen입니다. ${position}번째의 ${quoted(character)} 문자는 fumen에 쓰이지 않습니다.`,
  ),
  'fumen.noPages': fixed('This fumen is broken: it has no pages.', '깨진 fumen입니다. 페이지가 없습니다.'),
  'fumen.broken': fixed(
    'This fumen is broken: it is cut short, or some of it was changed. Copy it again, whole.',
    '깨진 fumen입니다. 잘렸거나 일부가 바뀌었습니다. 전체를 다시 복사하세요.',
  ),
  'fumen.queue': fixed('the queue', '넥스트'),
  'fumen.hold': fixed('the hold', '홀드'),
  'fumen.moves': fixed('the moves before each lock', '고정하기 전의 조작'),
  'fumen.expectations': fixed('expectations', 'expect 검사'),
  'fumen.commentChanged': fixed(
    'the comment is too long for fumen or reads as a quiz, and is changed',
    '주석이 fumen에 너무 길거나 퀴즈로 읽혀서 바뀌었습니다',
  ),
  'fumen.otherRules': entry<{ rules: string }>(
    ({ rules }) => `Fumen shows tetromino games, and this one has the ${rules} rules.`,
    ({ rules }) => `fumen은 테트로미노 게임만 담을 수 있는데 이 게임은 ${rules} 규칙입니다.`,
  ),
  'fumen.otherWidth': entry<{ rules: string; width: number }>(
    ({ rules, width }) => `A fumen's field is 10 wide, so it cannot hold a game of ${rules}, which is ${width} wide.`,
    ({ rules, width }) =>
      `fumen의 필드는 너비가 10칸이라서 너비가 ${width}칸인 ${rules} 규칙의 게임은 담을 수 없습니다.`,
  ),
  'fumen.otherPieces': entry<{ rules: string; pieces: readonly string[] }>(
    ({ rules, pieces }) =>
      `A fumen has only the seven usual tetrominoes, so it cannot hold a game of ${rules}, which has its own ${pieces.join(', ')}.`,
    ({ rules, pieces }) =>
      `fumen에는 보통의 테트로미노 일곱 가지만 있어서 ${rules} 규칙의 ${pieces.join(', ')} 블록은 담을 수 없습니다.`,
  ),
  'fumen.tooManySteps': entry<{ steps: number; most: number }>(
    ({ steps, most }) => `This game has ${steps} steps, and the limit for a fumen is ${most}.`,
    ({ steps, most }) => `이 게임은 ${steps}단계인데 fumen의 한도는 ${most}단계입니다.`,
  ),
  'fumen.onPages': entry<{ pages: readonly number[]; trouble: Nested }>(
    ({ pages, trouble }, say) =>
      `On ${numbered('page', someOf(pages))}${pages.length > 5 ? ' and others' : ''}, ${say(trouble)}.`,
    ({ pages, trouble }, say) =>
      `${someOf(pages).join(', ')}페이지${pages.length > 5 ? ' 등' : ''}에서 ${say(trouble)}.`,
  ),
  'fumen.leftOut': entry<{ lost: readonly Nested[] }>(
    ({ lost }, say) => `A fumen has no place for ${listOf(lost.map(say), 'or')}.`,
    ({ lost }, say) => `${josa(lost.map(say).join(', '), '은')} fumen에 담기지 않습니다.`,
  ),
  'fumen.tooHigh': entry<{ rows: number }>(
    ({ rows }) => `what lies above fumen's ${rows} rows, or past its edges, is left out`,
    ({ rows }) => `fumen의 ${rows}줄보다 위에 있거나 가장자리를 벗어난 것은 빠집니다`,
  ),
  'fumen.cannotReturn': entry<{ length: number; most: number }>(
    ({ length, most }) => `This fumen has ${length} characters, and Mino imports at most ${most}. Keep the .mino file.`,
    ({ length, most }) => `이 fumen은 ${length}자인데 Mino는 ${most}자까지만 가져옵니다. 원본 파일을 보관하세요.`,
  ),
  'fumen.controls': entry<{ page: number }>(
    ({ page }) => `Page ${page}: control characters in the comment were replaced.`,
    ({ page }) => `${page}페이지: 주석의 제어 문자를 다른 문자로 바꿨습니다.`,
  ),
  'fumen.drawnIn': entry<{ page: number; piece: string }>(
    ({ page, piece }) =>
      `Page ${page}: its ${piece} overlaps the stack or an edge, or would end the game, so it is drawn into the board.`,
    ({ page, piece }) =>
      `${page}페이지: ${piece} 블록이 타일이나 가장자리와 겹치거나 게임을 끝내게 되어서 보드에 그려 넣었습니다.`,
  ),
  'fumen.quizIgnored': fixed(
    'The pages do not follow the quiz, so its pieces are kept as a comment and not as a queue.',
    '페이지가 퀴즈의 순서를 따르지 않아서, 퀴즈의 블록은 넥스트가 아니라 주석으로 남겼습니다.',
  ),
  'fumen.quizWithoutHold': entry<{ rules: string }>(
    ({ rules }) => `The ${rules} rules have no hold, so the quiz's pieces are kept as a comment and not as a queue.`,
    ({ rules }) => `${rules} 규칙에는 홀드가 없어서, 퀴즈의 블록은 넥스트가 아니라 주석으로 남겼습니다.`,
  ),
  'fumen.quizUnqueued': fixed(
    "The pages cannot be played from one queue, so the quiz's pieces are kept as a comment.",
    '모든 페이지를 넥스트 하나로 이어서 플레이할 수 없어서, 퀴즈의 블록은 주석으로 남겼습니다.',
  ),
  'fumen.pageMisfit': entry<{ page: number; cause: Nested }>(
    ({ page, cause }, say) => `Page ${page} does not fit these rules. ${say(cause)}`,
    ({ page, cause }, say) => `${page}페이지가 이 규칙에 맞지 않습니다. ${say(cause)}`,
  ),
  'fumen.fromPage': entry<{ page: number; why: Nested }>(
    ({ page, why }, say) => `From page ${page} on: ${say(why)}`,
    ({ page, why }, say) => `${page}페이지부터: ${say(why)}`,
  ),
  'fumen.unplayable': entry<{ page: number; causes: readonly Nested[] }>(
    ({ page, causes }, say) => `Page ${page} cannot be played. ${causes.map(say).join(' ')}`,
    ({ page, causes }, say) => `${page}페이지는 플레이할 수 없습니다. ${causes.map(say).join(' ')}`,
  ),
  'fumen.notAtHand': entry<{ piece: string; atHand: readonly string[] }>(
    ({ piece, atHand }) => `The quiz has only ${listOf(atHand)} at hand, and no ${piece}.`,
    ({ piece, atHand }) => `퀴즈에서 지금 쓸 수 있는 블록은 ${atHand.join(', ')}뿐이고 ${piece} 블록은 없습니다.`,
  ),
  'fumen.noSpawn': entry<{ piece: string }>(
    ({ piece }) => `The stack is in the way where ${piece} spawns.`,
    ({ piece }) => `${piece} 블록이 등장하는 자리가 타일로 막혀 있습니다.`,
  ),
  'fumen.cutShort': entry<{ pages: number }>(
    ({ pages }) => `This fumen declares more pages than the ${pages} that it has, so it may be cut short.`,
    ({ pages }) => `이 fumen에는 ${pages}페이지보다 더 있다고 적혀 있습니다. 잘렸을 수 있습니다.`,
  ),
  'fumen.aboveRules': fixed(
    'A fumen cannot go above the rules. Paste it on a line below them.',
    'fumen은 rules 줄보다 위에 넣을 수 없습니다. 그 아래 줄에 붙여 넣으세요.',
  ),
  'fumen.inPlay': fixed(
    'Nothing was pasted: a fumen cannot go where a piece is in play or the game is over. Use "Mino: Import Fumen".',
    '블록이 움직이는 중이거나 게임이 끝난 곳에는 fumen을 넣을 수 없어서 붙여 넣지 않았습니다. "Mino: fumen 가져오기(Import Fumen)"를 쓰세요.',
  ),
  'fumen.noSuchFile': fixed('There is no such file, and this is not a fumen.', '그런 파일이 없고, fumen도 아닙니다.'),
  'fumen.commentLost': fixed(
    'A comment was not UTF-8, and some of it is lost.',
    'UTF-8이 아닌 주석이 있어서 일부가 사라졌습니다.',
  ),
  'fumen.commentSkipped': entry<{ text: string }>(
    ({ text }) => `the comment ${quoted(text)} reads as moves, so it is left out; start it with ## to keep it`,
    ({ text }) => `${quoted(text)} 주석은 이동 명령으로 읽혀서 뺐습니다. 남기려면 ## 기호로 시작하세요`,
  ),
};
