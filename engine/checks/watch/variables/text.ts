// What debuggers write as a variable's value. Reading a row from that saves a request.
import type { Variable } from './pause';

const ESCAPES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
const CHARACTER = /\\(?:([0-7]{1,3})|x([\da-f]{2})|u([\da-f]{4})|(.))|(.)/gisu;
const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
/** gdb writes a run as `'.' <repeats 12 times>`, among the quoted parts. */
const PART = String.raw`(${QUOTED})(?: <repeats (\d{1,3}) times>)?`;
const STRING = new RegExp(String.raw`^(?:bytearray\()?b?${PART}(?:, ${PART})*\)?$`, 'su');
/** A character may follow its code: `46 '.'`. */
const ONE_STRING = new RegExp(String.raw`^(?:-?\d+ )?(${QUOTED})$`, 'su');
const SCALAR = String.raw`-?\d+|true|false|null|True|False|None|'[^'\\,]{0,3}'`;
/** JavaScript's debugger puts the length first. A list that was cut short has an ellipsis, and does not match. */
const LIST = new RegExp(String.raw`^(?:\w*\(\d+\) )?\[((?:${SCALAR})(?:, (?:${SCALAR}))*)\]$`, 'u');
const LITERAL = /^(?:\w* ?|\(\d+\) )[([{].+[)\]}]$/s;

/** A control character is a small number that is kept in a `char`. */
function charactersOf(quoted: string): string[] {
  return Array.from(quoted.slice(1, -1).matchAll(CHARACTER), ([, octal, byte, unit, escaped, plain = '']) => {
    const hex = byte ?? unit;
    const code = octal ? parseInt(octal, 8) : hex ? parseInt(hex, 16) : ESCAPES[escaped ?? ''];
    if (code === undefined) return escaped ?? plain;
    return code < 32 || (code > 126 && code < 256) ? String(code) : String.fromCharCode(code);
  });
}

/** A scalar without its quotes. */
export function cellOf(value: string): string {
  const quoted = ONE_STRING.exec(value)?.[1];
  return quoted ? charactersOf(quoted).join('') : value;
}

/** The characters of a string or an array of `char`. A debugger leaves out the zeros at the end of the array. */
export function charactersIn({ value, type }: Variable): string[] | undefined {
  if (!STRING.test(value)) return undefined;
  const cells = Array.from(value.matchAll(new RegExp(PART, 'gsu'))).flatMap(([, quoted = '', times = '1']) =>
    Array.from({ length: Number(times) }, () => charactersOf(quoted)).flat(),
  );
  const length = Number(/ \[(\d{1,3})\]$/.exec(type)?.[1] ?? 0);
  return [...cells, ...Array.from({ length: length - cells.length }, () => '0')];
}

/** The items of a list of scalars, if its value shows them all. */
export function scalarsIn({ value }: Variable): string[] | undefined {
  return LIST.exec(value)?.[1]?.split(', ').map(cellOf);
}

/** Whether the value shows all of a tuple or a small object, such as `(0, 0, 0)`. */
export function isShownWhole({ value }: Variable): boolean {
  return LITERAL.test(value) && !/\.\.\.|…/.test(value);
}
