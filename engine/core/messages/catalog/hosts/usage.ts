// What is wrong with a command line.
import { listOf, plural } from '../../english';
import { entry, fixed, type Nested } from '../../entry';
import { either } from '../../korean';

export const USAGE = {
  'usage.missingArgument': entry<{ name: string }>(
    ({ name }) => `missing required argument '${name}'`,
    ({ name }) => `필수 인자가 빠졌습니다: '${name}'`,
  ),
  'usage.missingValue': entry<{ flags: string }>(
    ({ flags }) => `option '${flags}' argument missing`,
    ({ flags }) => `'${flags}' 옵션의 값이 빠졌습니다`,
  ),
  'usage.unknownOption': entry<{ flag: string; guess?: string }>(
    ({ flag, guess }) => `unknown option '${flag}'${guess ? ` (Did you mean ${guess}?)` : ''}`,
    ({ flag, guess }) => `'${flag}' 옵션은 없습니다${guess ? ` (혹시 ${guess}인가요?)` : ''}`,
  ),
  'usage.unknownCommand': entry<{ name: string; guess?: string }>(
    ({ name, guess }) => `unknown command '${name}'${guess ? ` (Did you mean ${guess}?)` : ''}`,
    ({ name, guess }) => `'${name}' 명령은 없습니다${guess ? ` (혹시 ${guess}인가요?)` : ''}`,
  ),
  'usage.excess': entry<{ command: string; most: number; given: number }>(
    ({ command, most, given }) =>
      `too many arguments for '${command}'. Expected ${plural(most, 'argument')} but got ${given}.`,
    ({ command, most, given }) =>
      `인자가 너무 많습니다. '${command}' 명령은 ${most}개를 받는데 ${given}개를 주었습니다.`,
  ),
  'usage.conflict': entry<{ one: string; other: string }>(
    ({ one, other }) => `option '${one}' cannot be used with option '${other}'`,
    ({ one, other }) => `'${one}' 옵션은 '${other}' 옵션과 함께 쓸 수 없습니다`,
  ),
  'usage.badValue': entry<{ flags: string; value: string; advice: Nested }>(
    ({ flags, value, advice }, say) => `option '${flags}' argument '${value}' is invalid. ${say(advice)}`,
    ({ flags, value, advice }, say) => `'${flags}' 옵션에 '${value}' 값은 쓸 수 없습니다. ${say(advice)}`,
  ),
  'usage.choose': entry<{ choices: readonly string[] }>(
    ({ choices }) => `Use ${listOf(choices, 'or')}.`,
    ({ choices }) => `${either(choices)} 중 하나를 쓰세요.`,
  ),
  'usage.encoding': fixed(
    'Write the name of an encoding, such as cp949, shift_jis or utf-16le.',
    'cp949, shift_jis, utf-16le 같은 인코딩 이름을 적으세요.',
  ),
  'usage.shard': fixed(
    'Write I/N with I from 1 to N, such as 2/4.',
    '2/4처럼 I/N 꼴로 쓰세요. I는 1 이상 N 이하입니다.',
  ),
  'usage.jobs': fixed('Write a whole number from 1 to 256.', '1 이상 256 이하의 정수를 쓰세요.'),
  'usage.seed': fixed('Write a whole number of up to nine digits.', '아홉 자리 이하의 정수를 쓰세요.'),
  'usage.seconds': fixed('Write a number of seconds above 0, and up to 3600.', '0보다 크고 3600 이하인 초를 쓰세요.'),
};
