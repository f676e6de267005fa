// Playing a game that has no adapter.
import { listOf, plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Read extends Size {
  readonly startKeys: readonly string[];
  readonly keys: readonly { readonly meaning: string; readonly key: string }[];
  readonly periodMs?: number;
}

export interface Stopped {
  readonly error?: string;
  readonly place?: string;
}

const FAILED_AT = {
  motion: [
    'Nothing moved on its screen, even after Enter, Space or a click on its start button.',
    'Enter 키와 Space 키를 누르고 시작 버튼을 클릭해도 화면에서 아무것도 움직이지 않았습니다.',
  ],
  steering: [
    'Its screen changes, but nothing moves left and right with the arrow keys, A and D, J and L, H and L, or 4 and 6.',
    '화면은 바뀌지만 방향키, A와 D, J와 L, H와 L, 4와 6 키로 좌우로 움직이는 것이 없습니다.',
  ],
  field: [
    'Something moves left and right, but it does not move in equal steps across and down a field.',
    '좌우로 움직이는 것은 있지만, 필드 안에서 옆과 아래로 일정한 간격만큼 움직이지 않습니다.',
  ],
  pieces: [
    'The pieces could not be told from the background or the ghost.',
    '조각을 배경이나 고스트와 구별하지 못했습니다.',
  ],
  gravity: ['The piece does not fall at a steady rate.', '조각이 일정한 속도로 떨어지지 않습니다.'],
  play: [
    'During play, too many pictures were not a stack and one piece. Visual effects can cause that, and so can keys that are drawn only at the next tick.',
    '플레이하는 동안 쌓인 블록과 조각 하나로 읽히지 않는 화면이 너무 많았습니다. 시각 효과가 있거나 키의 효과가 조각이 내려갈 때에야 그려지면 그럴 수 있습니다.',
  ],
} as const;

const CLICKS = {
  StartButton: ['a click on its start button', '시작 버튼 클릭'],
  Click: ['a click', '클릭'],
} as const;

function keyName(key: string, language: 0 | 1): string {
  if (key === 'StartButton' || key === 'Click') return CLICKS[key][language];
  return key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '');
}

const keyList = ({ keys }: Read): string =>
  keys.map(({ meaning, key }) => `${meaning} = ${keyName(key, 0)}`).join(', ');
const errorText = ({ error, place }: Stopped): string => (place === undefined ? `${error}` : `${error} (${place})`);
/** A console game's variables are found as places in memory, which have no names. */
const isMemory = (name: string): boolean => /^(locals|globals|zeroed globals)$/.test(name);
const variable = (name: string): string => name.replace(/^__main__\./, '');

export const SCREEN = {
  'screen.helpGame': fixed(
    'play the game itself, with no adapter: a web page, a pygame script, or a C or C++ console program',
    '어댑터 없이 게임을 직접 플레이합니다. 웹 페이지, pygame 스크립트, C나 C++ 콘솔 프로그램',
  ),
  'screen.onlyOne': fixed('Name one game, or one adapter, and nothing else.', '게임 하나나 어댑터 하나만 적으세요.'),
  'screen.unknownKind': fixed(
    'With no adapter, Mino can play a web page (.html), a pygame script (.py), or a C or C++ console program. For any other game, start from: mino probe --template js',
    '어댑터 없이 플레이할 수 있는 것은 웹 페이지(.html), pygame 스크립트(.py), C나 C++ 콘솔 프로그램입니다. 다른 게임은 어댑터 틀에서 시작하세요: mino probe --template js',
  ),
  'screen.useGameFlag': entry<{ file: string }>(
    ({ file }) => `This looks like the game itself, and not an adapter. To play it: mino probe --game ${file}`,
    ({ file }) => `어댑터가 아니라 게임 자체인 것 같습니다. 직접 플레이하려면: mino probe --game ${file}`,
  ),
  'screen.noBrowser': fixed(
    'Playing a page needs Google Chrome, Microsoft Edge or Chromium. Install one, or set MINO_BROWSER to its path.',
    '페이지를 플레이하려면 Google Chrome, Microsoft Edge, Chromium 중 하나가 필요합니다. 설치하거나, MINO_BROWSER 환경 변수에 그 경로를 적으세요.',
  ),
  'screen.browserFailed': fixed(
    'The browser did not start, or it stopped. To use another, set MINO_BROWSER to its path.',
    '브라우저가 시작되지 않았거나 중간에 멈췄습니다. 다른 브라우저를 쓰려면 MINO_BROWSER 환경 변수에 그 경로를 적으세요.',
  ),
  'screen.noPygame': entry<{ python: string }>(
    ({ python }) =>
      `Playing this needs Python with pygame. Install it with "${python} -m pip install pygame", or set MINO_PYTHON to a Python that has it.`,
    ({ python }) =>
      `pygame이 설치된 Python이 필요합니다. "${python} -m pip install pygame" 명령으로 설치하거나, MINO_PYTHON 환경 변수에 pygame이 있는 Python을 적으세요.`,
  ),
  'screen.doesNotBuild': fixed(
    "The game does not build with Mino's own windows.h and conio.h, which have only the common console functions. A game that needs more, or curses, needs an adapter: mino probe --template c",
    'Mino의 windows.h와 conio.h로 게임을 빌드하지 못했습니다. 여기에는 흔히 쓰는 콘솔 함수만 있습니다. 다른 함수나 curses를 쓰는 게임에는 어댑터가 필요합니다: mino probe --template c',
  ),
  'screen.reading': fixed('Finding the field and the keys', '필드와 키를 찾는 중'),
  'screen.threw': fixed('an uncaught error', '처리되지 않은 오류'),
  'screen.cannotRead': fixed(
    'Mino could not read this game from its screen.',
    '화면에서 이 게임을 읽어 내지 못했습니다.',
  ),
  'screen.unreadTitle': fixed('The game could not be read', '게임을 읽지 못했습니다'),
  'screen.useAdapter': entry<{ template: string }>(
    ({ template }) =>
      `There is no verdict. An adapter can probe any game. To start one: mino probe --template ${template}`,
    ({ template }) =>
      `판정은 없습니다. 어댑터가 있으면 어떤 게임이든 살펴볼 수 있습니다. 만들려면: mino probe --template ${template}`,
  ),
  'screen.sawField': entry<Size>(
    ({ width, height }) => `It has a field of ${width}×${height} cells.`,
    ({ width, height }) => `${width}×${height} 크기의 필드가 보입니다.`,
  ),
  'screen.failedAt': entry<{ step: keyof typeof FAILED_AT }>(
    ({ step }) => FAILED_AT[step][0],
    ({ step }) => FAILED_AT[step][1],
  ),
  'screen.stopped': entry<Stopped>(
    (stop) => (stop.error === undefined ? 'The game stopped answering.' : `The game crashed: ${errorText(stop)}.`),
    (stop) =>
      stop.error === undefined ? '게임이 응답을 멈췄습니다.' : `게임이 비정상 종료되었습니다: ${errorText(stop)}.`,
  ),
  'screen.crashingKey': entry<Stopped & { key: string }>(
    (stop) =>
      `The key ${keyName(stop.key, 0)} was left out, since the game ${stop.error === undefined ? 'hangs on it' : `crashes on it: ${errorText(stop)}`}.`,
    (stop) =>
      `${keyName(stop.key, 1)} 키를 누르면 게임이 ${stop.error === undefined ? '멈추므로' : `비정상 종료되므로(${errorText(stop)})`} 이 키는 뺐습니다.`,
  ),
  'screen.blocked': entry<{ scripts: readonly string[] }>(
    ({ scripts }) =>
      `The page gets no network, so it ran without ${listOf(scripts)}. Save a copy beside the page, and load that.`,
    ({ scripts }) =>
      `페이지는 네트워크를 쓸 수 없어 다음 스크립트 없이 실행되었습니다: ${scripts.join(', ')}. 페이지 옆에 사본을 저장해 불러오세요.`,
  ),
  'screen.missing': entry<{ scripts: readonly string[] }>(
    ({ scripts }) =>
      `The page's folder lacks ${listOf(scripts)}. Nothing outside that folder is read. If the game needs a build, probe the built page.`,
    ({ scripts }) =>
      `페이지의 폴더에 다음 파일이 없습니다: ${scripts.join(', ')}. 그 폴더 밖의 파일은 읽지 않습니다. 빌드가 필요한 게임이면 빌드한 페이지를 지정하세요.`,
  ),
  'screen.loadError': entry<Stopped>(
    (stop) => `The page had an error as it loaded: ${errorText(stop)}.`,
    (stop) => `페이지를 불러올 때 오류가 났습니다: ${errorText(stop)}.`,
  ),
  'screen.read': entry<Read>(
    (read) =>
      `Mino read the game from its screen: a field of ${read.width}×${read.height}, with ${read.periodMs === undefined ? 'no gravity that Mino could see' : `a fall about every ${read.periodMs} ms`}. ` +
      (read.startKeys.length > 0 ? `It starts with ${listOf(read.startKeys.map((key) => keyName(key, 0)))}. ` : '') +
      `Its keys: ${keyList(read)}.`,
    (read) =>
      `화면에서 게임을 읽었습니다. 필드는 ${read.width}×${read.height}이고, ${read.periodMs === undefined ? '중력은 확인하지 못했습니다' : `약 ${read.periodMs}ms마다 한 행 떨어집니다`}. ` +
      (read.startKeys.length > 0 ? `시작: ${read.startKeys.map((key) => keyName(key, 1)).join(', ')}. ` : '') +
      `키: ${keyList(read)}.`,
  ),
  'screen.board': entry<{ board: string; score?: string }>(
    ({ board, score }) =>
      `Stacks were set through ${isMemory(board) ? "the board in the game's memory" : `the variable "${variable(board)}"`}${score === undefined ? '' : `, and the score was read from "${variable(score)}"`}.`,
    ({ board, score }) =>
      `쌓인 블록은 ${isMemory(board) ? '게임 메모리의 보드' : `"${variable(board)}" 변수`}에 직접 넣었습니다.${score === undefined ? '' : ` 점수는 "${variable(score)}" 변수에서 읽었습니다.`}`,
  ),
  'screen.noBoard': fixed(
    'No variable that holds the board could be set, so Mino played by keys alone.',
    '보드를 담은 변수를 바꿀 수 없어 키로만 플레이했습니다.',
  ),
  'screen.maybeDrawing': entry<{ what: Nested }>(
    ({ what }, say) =>
      `${say(what)} That is what the screen showed. Mino saw no effect on where later pieces land, so only the drawing may be wrong.`,
    ({ what }, say) =>
      `${say(what)} 화면에는 그렇게 보였습니다. 다음 조각이 놓이는 자리가 달라지는 것은 확인하지 못했으므로, 그리는 코드만 틀렸을 수도 있습니다.`,
  ),
  'screen.notTried': entry<{ hasScore: boolean }>(
    ({ hasScore }) =>
      `With no adapter, Mino does not try hold${hasScore ? '' : ", and it did not find this game's score"}.`,
    ({ hasScore }) => `어댑터 없이는 홀드를 시험하지 않습니다.${hasScore ? '' : ' 이 게임의 점수는 찾지 못했습니다.'}`,
  ),
  'screen.onlyInAir': fixed(
    'In this game a key cannot be told from gravity near the stack, so moves and rotations were checked only in the air.',
    '이 게임은 쌓인 블록 근처에서 키와 중력의 효과를 구별할 수 없어, 이동과 회전은 공중에서만 확인했습니다.',
  ),
  'screen.unreadTrials': entry<{ trials: number }>(
    ({ trials }) =>
      `${plural(trials, 'trial')} ended early, at a picture that did not show for certain what the game did.`,
    ({ trials }) => `${trials}번의 시험은 게임이 한 일을 확실히 알 수 없는 화면에서 일찍 끝냈습니다.`,
  ),
  'screen.screenshot': fixed("The game's own screen at that moment", '그 순간의 게임 화면'),
  'screen.playItself': fixed('Play the game itself, with no adapter', '어댑터 없이 게임을 직접 플레이'),
  'screen.asAdapter': fixed('Run it as an adapter', '어댑터로 실행'),
};
