// What is wrong with a rules file, or with the naming of one.
import { listOf, plural } from '../../english';
import { entry, fixed, neutral, type Nested } from '../../entry';
import { either } from '../../korean';
import { grouped, pair, type Pair } from '../../notation';
import { quoted } from '../../printable';

type Words = Readonly<Record<string, readonly [en: string, ko: string]>>;

/** By the JSON parser's own names. */
const FAULTS: Words = {
  CommaExpected: ['A comma is missing before this.', '이 앞에 쉼표가 빠졌습니다.'],
  ColonExpected: ['A colon is missing before this.', '이 앞에 콜론이 빠졌습니다.'],
  ValueExpected: ['A value is missing here.', '여기에 값이 빠졌습니다.'],
  PropertyNameExpected: ['A key in double quotes is missing here.', '여기에 큰따옴표로 감싼 키가 빠졌습니다.'],
  CloseBraceExpected: ['A "}" is missing.', '닫는 중괄호(})가 빠졌습니다.'],
  CloseBracketExpected: ['A "]" is missing.', '닫는 대괄호(])가 빠졌습니다.'],
  EndOfFileExpected: ['This comes after the "}" that ends the rules.', '규칙을 끝내는 중괄호 뒤에 내용이 더 있습니다.'],
  UnexpectedEndOfString: ['This text has no closing quote.', '문자열의 닫는 따옴표가 빠졌습니다.'],
  UnexpectedEndOfComment: ['This comment is not closed.', '주석이 닫히지 않았습니다.'],
};
const NOT_JSON = [
  'This is not JSON. Keys and words go in double quotes.',
  'JSON이 아닙니다. 키와 낱말은 큰따옴표로 감싸세요.',
] as const;

/** By the validator's own names. */
const KINDS: Words = {
  number: ['a whole number', '정수'],
  string: ['a text', '문자열'],
  Array: ['a list', '목록'],
  Object: ['an object', '객체'],
};

const kind = (name: string, language: 0 | 1): string =>
  Object.hasOwn(KINDS, name) ? (KINDS[name]?.[language] ?? name) : name.slice(0, 40);

export interface Bound {
  path: string;
  found: string;
  limit: number;
  isMost: boolean;
}

export const RULES = {
  'rules.described': entry<{ width: number; visible: number; letters: string }>(
    ({ width, visible, letters }) => `A field of ${width}×${visible}, with the pieces ${letters}`,
    ({ width, visible, letters }) => `${width}×${visible} 필드, 블록은 ${letters}`,
  ),
  'rules.inFile': neutral<{ path: string; line: number; column: number; message: Nested }>(
    ({ path, line, column, message }, say) => `${path}:${line}:${column}: ${say(message)}`,
  ),
  'rules.unreadable': neutral<{ path: string; message: Nested }>(
    ({ path, message }, say) => `${path}: ${say(message)}`,
  ),
  'rules.noFiles': entry<{ path: string }>(
    ({ path }) => `${path} cannot be read from here, since this game is in no folder. Save it first.`,
    ({ path }) => `이 게임은 어느 폴더에도 있지 않아서 ${path} 파일을 읽을 수 없습니다. 먼저 저장하세요.`,
  ),
  'rules.noReader': entry<{ path: string }>(
    ({ path }) => `This text names ${path}. Pass the option readFile, which gives the text of such a file.`,
    ({ path }) => `이 텍스트는 ${path} 파일을 씁니다. 그 파일의 내용을 돌려주는 readFile 옵션을 넘기세요.`,
  ),
  'rules.notAFile': fixed('This is not an ordinary file.', '일반 파일이 아닙니다.'),
  'rules.unquoted': fixed(
    'Put the name of a rules file in double quotes: rules "wide.rules.json".',
    '규칙 파일의 이름은 큰따옴표로 감싸세요: rules "wide.rules.json".',
  ),
  'rules.suffix': fixed(
    'A game can only name a file that ends in .rules.json. The name of built-in rules takes no quotes.',
    '게임에서는 .rules.json으로 끝나는 파일만 쓸 수 있습니다. 내장 규칙의 이름은 따옴표 없이 씁니다.',
  ),
  'rules.absolute': fixed(
    'Name the rules file by its path from this game\'s folder, such as "../wide.rules.json".',
    '규칙 파일은 "../wide.rules.json"처럼 이 게임의 폴더에서부터의 상대 경로로 쓰세요.',
  ),
  'rules.choose': entry<{ choices: readonly string[] }>(
    ({ choices }) => `Choose ${choices.join(', ')}, or a file that ends in .rules.json.`,
    ({ choices }) => `${choices.join(', ')} 중 하나, 또는 .rules.json으로 끝나는 파일을 쓰세요.`,
  ),
  'rules.notData': entry<{ name: string }>(
    ({ name }) => `${name} is a judge's problem, and a rules file describes only games of falling pieces.`,
    ({ name }) => `${name} 규칙은 백준 문제라서 규칙 파일로 나타낼 수 없습니다.`,
  ),
  'rules.tooLarge': entry<{ kibibytes: number }>(
    ({ kibibytes }) => `These rules are larger than the limit of ${kibibytes} KiB.`,
    ({ kibibytes }) => `규칙이 한도인 ${kibibytes} KiB보다 큽니다.`,
  ),
  'rules.tooDeep': entry<{ depth: number }>(
    ({ depth }) => `Brackets are nested more than ${depth} deep here.`,
    ({ depth }) => `괄호가 ${depth}겹보다 깊게 중첩되어 있습니다.`,
  ),
  'rules.notAnObject': fixed(
    'Rules are one JSON object, such as { "extends": "guideline" }.',
    '규칙은 { "extends": "guideline" } 같은 JSON 객체 하나여야 합니다.',
  ),
  'rules.syntax': entry<{ fault: string }>(
    ({ fault }) => (FAULTS[fault] ?? NOT_JSON)[0],
    ({ fault }) => (FAULTS[fault] ?? NOT_JSON)[1],
  ),
  'rules.repeatedKey': entry<{ key: string }>(
    ({ key }) => `The key ${quoted(key)} appears twice. Keep one.`,
    ({ key }) => `${quoted(key)} 키가 두 번 나옵니다. 하나만 남기세요.`,
  ),
  'rules.unknownKey': entry<{ key: string; known: readonly string[]; guess?: string }>(
    ({ key, known, guess }) =>
      `There is no key ${quoted(key)} here. ${guess ? `Did you mean "${guess}"?` : `Write ${listOf(known, 'or')}.`}`,
    ({ key, known, guess }) =>
      `여기에는 ${quoted(key)} 키가 없습니다. ${guess ? `"${guess}" 키를 쓰려던 것인가요?` : `쓸 수 있는 키: ${known.join(', ')}.`}`,
  ),
  'rules.pair': fixed('Write two numbers here, such as [1, 0].', '여기에는 [1, 0]처럼 수 두 개를 쓰세요.'),
  'rules.misspelt': entry<{ found: string; advice: Nested }>(
    ({ found, advice }, say) => `${found.slice(0, 40)} does not fit here. ${say(advice)}`,
    ({ found, advice }, say) => `여기에 올 수 없는 값입니다: ${found.slice(0, 40)}. ${say(advice)}`,
  ),
  'rules.aRow': fixed(
    'Draw a row with "." for an empty cell, and "X" for a tile.',
    '빈칸은 점(.)으로, 타일은 X로 그리세요.',
  ),
  'rules.aColour': fixed('Write a colour as "#ff8800".', '색은 "#ff8800"처럼 쓰세요.'),
  'rules.aLetter': fixed(
    'A piece is named by one capital letter. X is reserved for tiles that belong to no piece.',
    '블록의 이름은 영어 대문자 한 글자입니다. X는 어느 블록도 아닌 타일을 뜻해서 쓸 수 없습니다.',
  ),
  'rules.range': entry<Bound>(
    ({ path, found, limit, isMost }) =>
      `${path} is ${found}, but must be at ${isMost ? 'most' : 'least'} ${grouped(limit)}.`,
    ({ path, found, limit, isMost }) =>
      `${path} 값이 ${found}인데 ${grouped(limit)} ${isMost ? '이하여야' : '이상이어야'} 합니다.`,
  ),
  'rules.length': entry<Bound>(
    ({ path, found, limit, isMost }) =>
      `${path} is ${found} long, but must be at ${isMost ? 'most' : 'least'} ${limit}.`,
    ({ path, found, limit, isMost }) =>
      `${path}의 길이가 ${found}인데 ${limit} ${isMost ? '이하여야' : '이상이어야'} 합니다.`,
  ),
  'rules.wrongValue': entry<{ path: string; found: string; wanted: readonly string[] }>(
    ({ path, found, wanted }) =>
      `${path} is ${kind(found, 0)}, but must be ${listOf(
        wanted.map((name) => kind(name, 0)),
        'or',
      )}.`,
    ({ path, found, wanted }) =>
      `${path} 값(${kind(found, 1)})이 맞지 않습니다. 쓸 수 있는 값: ${either(wanted.map((name) => kind(name, 1)))}.`,
  ),
  'rules.rowsOrStates': entry<{ letter: string }>(
    ({ letter }) => `Draw ${letter} in one way: as "rows", which Mino rotates, or as a list of "states".`,
    ({ letter }) =>
      `${letter} 블록은 한 가지 방법으로 그리세요. Mino가 돌려 주는 "rows"나, 상태를 모두 그린 "states" 목록입니다.`,
  ),
  'rules.ragged': entry<{ letter: string }>(
    ({ letter }) => `This row of ${letter} is not as long as its first. Fill the box out with ".".`,
    ({ letter }) => `${letter} 블록의 이 행은 첫 행과 길이가 다릅니다. 빈칸을 점(.)으로 채우세요.`,
  ),
  'rules.noCells': entry<{ letter: string }>(
    ({ letter }) => `This drawing of ${letter} has no tiles.`,
    ({ letter }) => `${letter} 블록의 이 그림에는 타일이 없습니다.`,
  ),
  'rules.cellsDiffer': entry<{ letter: string; state: number; cells: number; first: number }>(
    ({ letter, state, cells, first }) =>
      `State ${state} of ${letter} has ${plural(cells, 'cell')}, but its first has ${first}. Every state must have the same number of cells.`,
    ({ letter, state, cells, first }) =>
      `${letter} 블록의 ${state}번째 상태는 ${cells}칸인데 첫 상태는 ${first}칸입니다. 돌려도 칸 수는 같아야 합니다.`,
  ),
  'rules.noPieces': fixed('These rules have no pieces.', '이 규칙에는 블록이 하나도 없습니다.'),
  'rules.noSuchPiece': entry<{ letter: string }>(
    ({ letter }) => `These kicks are for ${letter}, but there is no such piece.`,
    ({ letter }) => `${letter} 블록의 월킥인데 그런 블록이 없습니다.`,
  ),
  'rules.kicksTwice': entry<{ letter: string }>(
    ({ letter }) => `Piece ${letter} has kicks already. Name each piece once.`,
    ({ letter }) => `${letter} 블록의 월킥은 이미 적혀 있습니다. 블록마다 한 번만 쓰세요.`,
  ),
  'rules.spawnOutside': entry<{ letter: string; cell: Pair; width: number; height: number }>(
    ({ letter, cell, width, height }) =>
      `Piece ${letter} would spawn outside the field of ${width}×${height}, with a cell at ${pair(cell)} from the bottom left.`,
    ({ letter, cell, width, height }) =>
      `${letter} 블록이 ${width}×${height} 필드 밖에서 등장합니다. 한 칸이 왼쪽 아래에서부터 세어 ${pair(cell)}에 놓입니다.`,
  ),
  'rules.tooVisible': entry<{ visible: number; height: number }>(
    ({ visible, height }) => `${visible} rows are visible, but the field's height is only ${height}.`,
    ({ visible, height }) => `보이는 행이 ${visible}개인데 필드의 높이는 ${height}행뿐입니다.`,
  ),
  'rules.topRows': entry<{ visible: number }>(
    ({ visible }) => `Any tile would end the game. Make topRows less than the ${visible} visible rows.`,
    ({ visible }) => `타일이 하나만 놓여도 게임이 끝납니다. topRows를 보이는 행의 수(${visible})보다 작게 하세요.`,
  ),
  'rules.neverLocks': fixed(
    'No piece could ever lock. Add "drop" to keys, or "fall" to locks.',
    '블록을 고정할 방법이 없습니다. keys에 "drop"을 넣거나 locks에 "fall"을 넣으세요.',
  ),
  'rules.oddT': fixed(
    'T-spins need T to be the usual T. Write "spins": "none".',
    '티스핀은 T 블록이 보통의 T 모양일 때만 쓸 수 있습니다. "spins": "none"을 쓰세요.',
  ),
  'rules.missing': fixed('There is no such file, or it cannot be read.', '파일이 없거나 읽을 수 없습니다.'),
  'rules.notOnPage': entry<{ path: string }>(
    ({ path }) => `This page does not have ${path}. Open that file too, or drop it here.`,
    ({ path }) => `이 페이지에는 ${path} 파일이 없습니다. 그 파일도 열거나 여기에 끌어다 놓으세요.`,
  ),
  'rules.tab': fixed('Rules', '규칙'),
  'rules.allSheet': fixed('The pieces and their states', '블록과 그 상태'),
  'rules.pieceSheet': entry<{ letter: string }>(
    ({ letter }) => `Piece ${letter}`,
    ({ letter }) => `${letter} 블록`,
  ),
  'rules.kicksSheet': entry<{ letter: string; turn: string }>(
    ({ letter, turn }) => `Piece ${letter}, ${turn}: the kicks, in the order that they are tried`,
    ({ letter, turn }) => `${letter} 블록의 ${turn}: 시도하는 순서대로 본 킥`,
  ),
  'rules.spawnFigure': entry<{ facing: string; x: number; y: number }>(
    ({ facing, x, y }) => `Spawns at x ${x}, y ${y}, facing ${facing}`,
    ({ facing, x, y }) => `x ${x}, y ${y}에서 ${facing} 방향으로 등장`,
  ),
  'rules.statesFigure': fixed('Its states, clockwise', '시계 방향 순서의 상태'),
  'rules.pushedFigure': fixed(
    'Its states, clockwise. A wall pushes it back in',
    '시계 방향 순서의 상태. 벽을 넘으면 안으로 밀립니다',
  ),
};
