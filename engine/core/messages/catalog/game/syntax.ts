// What is wrong with the text of a `.mino` file.
import { listOf, plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { either, josa } from '../../korean';
import { quoted } from '../../printable';

/** What may stand in an argument's place. */
export type Allowed =
  | { readonly least: number; readonly most: number | undefined }
  | { readonly options: readonly string[] }
  | { readonly alphabet: string };

export interface Wanted {
  what: Nested;
  allowed: Allowed;
}

function inEnglish(what: string, allowed: Allowed): string {
  if ('options' in allowed) return `${what}: ${listOf(allowed.options, 'or')}`;
  if ('alphabet' in allowed) return `${what}, spelt with ${listOf(Array.from(allowed.alphabet))}`;
  const { least, most } = allowed;
  return most === undefined ? `${what}, a whole number from ${least}` : `${what}, from ${least} to ${most}`;
}

function inKorean(what: string, allowed: Allowed): string {
  const request = `${josa(what, '을')} 쓰세요`;
  if ('options' in allowed) return `${request}: ${either(allowed.options)}`;
  if ('alphabet' in allowed) return `${josa(Array.from(allowed.alphabet).join(', '), '으로')} ${request}`;
  const { least, most } = allowed;
  return `${request}: ${least} 이상${most === undefined ? '' : ` ${most} 이하`}의 정수`;
}

const inQuotes = (words: readonly string[]): string[] => words.map((word) => `"${word}"`);
const rulesLines = (names: readonly string[]): string[] => inQuotes(names.map((name) => `rules ${name}`));

export const SYNTAX = {
  'syntax.changeTo': entry<{ text: string }>(
    ({ text }) => `Change to "${text}"`,
    ({ text }) => `바꾸기: "${text}"`,
  ),
  'syntax.missing': entry<Wanted>(
    ({ what, allowed }, say) => `The line ends too soon. Add ${inEnglish(say(what), allowed)}.`,
    ({ what, allowed }, say) => `줄이 중간에 끝났습니다. 이어서 ${inKorean(say(what), allowed)}.`,
  ),
  'syntax.misfit': entry<Wanted & { token: string }>(
    ({ token, what, allowed }, say) => `${quoted(token)} does not fit here. Write ${inEnglish(say(what), allowed)}.`,
    ({ token, what, allowed }, say) => `여기에 올 수 없는 값입니다: ${quoted(token)}. ${inKorean(say(what), allowed)}.`,
  ),
  'syntax.rulesName': fixed('the name of the rules', '규칙 이름'),
  'syntax.subject': fixed('what to check', '검사할 대상'),
  'syntax.value': entry<{ word: string }>(
    ({ word }) => `the ${word}`,
    ({ word }) => `${word} 값`,
  ),
  'syntax.colourCodes': fixed(
    'This line has terminal colour codes. Turn colour off in the program that wrote it, such as by NO_COLOR=1.',
    '이 줄에 터미널 색상 코드가 있습니다. 이 줄을 출력한 프로그램에서 색을 끄세요(예: NO_COLOR=1).',
  ),
  'syntax.control': entry<{ code: string }>(
    ({ code }) =>
      `This line has the control character U+${code}, which plain text does not. Save the file as UTF-8 text.`,
    ({ code }) => `이 줄에 일반 텍스트에는 없는 제어 문자(U+${code})가 있습니다. 파일을 UTF-8 텍스트로 저장하세요.`,
  ),
  'syntax.count': entry<{ count: number; drops: number }>(
    ({ count, drops }) =>
      `The count is ${count}, but the file has ${plural(drops, 'drop')}. Correct the count, or leave it out.`,
    ({ count, drops }) =>
      `블록의 수는 ${josa(count, '으로')} 적혀 있는데 파일에는 ${drops}개가 있습니다. 수를 고치거나 지우세요.`,
  ),
  'syntax.changeCount': entry<{ drops: number }>(
    ({ drops }) => `Change the count to ${drops}`,
    ({ drops }) => `블록의 수를 ${josa(drops, '으로')} 바꾸기`,
  ),
  'syntax.lateRules': fixed(
    '"rules" comes first, and only once. Move it to the top.',
    '"rules"는 맨 처음에 한 번만 씁니다. 맨 위로 옮기세요.',
  ),
  'syntax.openRow': fixed('This row is not closed. End it with "|".', '행이 닫히지 않았습니다. 끝에 "|"를 쓰세요.'),
  'syntax.notACell': entry<{ character: string; letters: string }>(
    ({ character, letters }) =>
      `${quoted(character)} is not a cell. Write "." for an empty cell, and ${listOf(Array.from(letters), 'or')} for a filled one.`,
    ({ character, letters }) =>
      `${quoted(character)} 문자는 칸이 아닙니다. 빈 칸은 "."으로, 타일이 있는 칸은 ${josa(either(Array.from(letters)), '으로')} 쓰세요.`,
  ),
  'syntax.rowWidth': entry<{ cells: number; word: string; width: number }>(
    ({ cells, word, width }) => `This row has ${plural(cells, 'cell')}, but a row of ${word} has ${width}.`,
    ({ cells, word, width }) => `이 행은 ${cells}칸인데 ${word}의 한 행은 ${width}칸입니다.`,
  ),
  'syntax.extraRow': entry<{ word: string; height: number }>(
    ({ word, height }) => `This row is one too many: ${word} has at most ${height}.`,
    ({ word, height }) => `행이 너무 많습니다. ${word}에는 ${height}행까지만 쓸 수 있습니다.`,
  ),
  'syntax.strayRow': entry<{ heads: readonly string[] }>(
    ({ heads }) => `A row needs ${listOf(inQuotes(heads), 'or')} before it.`,
    ({ heads }) => `행 앞에는 ${either(inQuotes(heads))} 구문이 있어야 합니다.`,
  ),
  'syntax.strayNumber': entry<{ rules: string }>(
    ({ rules }) => `A number cannot start a statement in the ${rules} rules. To repeat a move, write "left 3".`,
    ({ rules }) => `${rules} 규칙에서는 구문이 숫자로 시작할 수 없습니다. 여러 칸 움직이려면 "left 3"처럼 쓰세요.`,
  ),
  'syntax.fumen': fixed(
    'This looks like a fumen. Turn it into statements with "mino import", or "Mino: Import Fumen".',
    'fumen 같습니다. "mino import"나 "Mino: fumen 가져오기(Import Fumen)"로 구문으로 바꾸세요.',
  ),
  'syntax.otherRules': entry<{ rules: string; token: string; others: readonly string[] }>(
    ({ rules, token, others }) =>
      `The ${rules} rules have no ${quoted(token)}. Start the file with ${listOf(rulesLines(others), 'or')}.`,
    ({ rules, token, others }) =>
      `${rules} 규칙에는 ${quoted(token)} 구문이 없습니다. 파일 맨 위에 ${either(rulesLines(others))} 줄을 넣으세요.`,
  ),
  'syntax.notInFile': entry<{ rules: string; token: string; key: string }>(
    ({ rules, token, key }) =>
      `The rules in ${rules} have no ${quoted(token)}. If your game has it, change "${key}" there.`,
    ({ rules, token, key }) =>
      `${rules} 파일의 규칙에는 ${quoted(token)} 구문이 없습니다. 게임에 있다면 그 파일의 "${key}" 값을 고치세요.`,
  ),
  'syntax.unknownWord': entry<{ token: string; advice: Nested }>(
    ({ token, advice }, say) => `${quoted(token)} is not a statement. ${say(advice)}`,
    ({ token, advice }, say) => `${quoted(token)} 구문은 없습니다. ${say(advice)}`,
  ),
  'syntax.didYouMean': entry<{ word: string }>(
    ({ word }) => `Did you mean "${word}"?`,
    ({ word }) => `혹시 "${word}"인가요?`,
  ),
  'syntax.semicolon': fixed('Separate with spaces or commas, not ";".', '";" 대신 공백이나 쉼표로 구분하세요.'),
  'syntax.bareRow': entry<{ token: string }>(
    ({ token }) => `A row goes between bars: |${token}|.`,
    ({ token }) => `행은 막대 사이에 씁니다: |${token}|.`,
  ),
  'syntax.plainDigits': fixed('Write whole numbers in plain digits.', '정수는 반각 숫자로만 쓰세요.'),
  'syntax.statements': entry<{ hasDrops: boolean; words: readonly string[] }>(
    ({ hasDrops, words }) =>
      `Write ${listOf(hasDrops ? ['a drop "t x y"', ...words] : words, 'or')}. If this is a title or a note, put "#" before it.`,
    ({ hasDrops, words }) =>
      `${either(hasDrops ? ['블록("t x y")', ...words] : words)} 중 하나를 쓰세요. 제목이나 메모라면 앞에 "#"을 붙이세요.`,
  ),
  'syntax.shortDrop': entry<{ numbers: number; followsDrops: boolean }>(
    ({ numbers, followsDrops }) =>
      `A drop is three numbers on one line, "t x y", but this has ${plural(numbers, 'number')}.` +
      (followsDrops ? ' If this is the answer, remove it, or write "expect score N" and "expect tiles N".' : ''),
    ({ numbers, followsDrops }) =>
      `블록은 한 줄에 숫자 세 개("t x y")로 쓰는데 여기에는 ${numbers}개뿐입니다.` +
      (followsDrops ? ' 예제 출력이라면 지우거나 "expect score N", "expect tiles N"으로 쓰세요.' : ''),
  ),
  'syntax.fullWidth': entry<{ character: string; plain: string }>(
    ({ character, plain }) => `${quoted(character)} is a full-width character. Write the plain ${quoted(plain)}.`,
    ({ character, plain }) => `${quoted(character)} 문자는 전각입니다. 반각 문자(${quoted(plain)})로 쓰세요.`,
  ),
  'syntax.notADigit': entry<{ letter: string; digit: string }>(
    ({ letter, digit }) => `${quoted(letter)} is a letter. Did you mean the digit ${digit}?`,
    ({ letter, digit }) => `${quoted(letter)} 문자는 숫자가 아니라 영문자입니다. 혹시 숫자 ${digit}인가요?`,
  ),
};
