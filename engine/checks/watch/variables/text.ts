// Parses the text that debuggers give as a variable's value. Reading a row from that text saves a request.
import type { Variable } from './pause';

const ESCAPES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13, e: 27 };
/** An octal escape (gdb's three digits, or LLDB's `\0`), a hexadecimal escape, another escape, or a plain character. */
const CHARACTER = /\\(?:([0-7]{3}|0)|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(.))|(.)/gsu;
const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
/** gdb writes repeated characters as `'.' <repeats 12 times>`, among the quoted parts. */
const PART = String.raw`(${QUOTED})(?: <repeats (\d{1,3}) times>)?`;
const STRING = new RegExp(String.raw`^(?:bytearray\()?b?${PART}(?:, ${PART})*\)?$`, 'su');
/** A character may follow its code: `46 '.'`. */
const ONE_STRING = new RegExp(String.raw`^(?:-?\d+ )?(${QUOTED})$`, 'su');
const SCALAR = String.raw`-?\d+|true|false|null|True|False|None|'[^'\\,]{0,3}'`;
/** JavaScript's debugger puts the length first. A list that was cut short has an ellipsis, and does not match. */
const LIST = new RegExp(String.raw`^(?:\w*\(\d+\) )?\[((?:${SCALAR})(?:, (?:${SCALAR}))+)\]$`, 'u');
/** Microsoft's C/C++ debugger gives an array's length as its value: `[6]`. */
const LENGTH_ONLY = /^\[(\d+)\]$/;
const LITERAL = /^(?:\w* ?|\(\d+\) )[([{].+[)\]}]$/s;

/** A control character becomes its code, since the program is using the `char` as a small number. */
function charactersOf(quoted: string): string[] {
  return Array.from(quoted.slice(1, -1).matchAll(CHARACTER), ([, octal, hex, escaped, plain = '']) => {
    const code = octal ? parseInt(octal, 8) : hex ? parseInt(hex.slice(1), 16) : ESCAPES[escaped ?? ''];
    if (code === undefined) return escaped ?? plain;
    return code < 32 || (code > 126 && code < 256) ? String(code) : String.fromCharCode(code);
  });
}

/** True for a number, a character or a string. Some debuggers give a string children, which are its internals. */
export function isScalar({ variablesReference, value }: Variable): boolean {
  return variablesReference === 0 || ONE_STRING.test(value);
}

/** The number of items in a list, or 0 if the debugger does not say. */
export function lengthOf({ indexedVariables, type, value }: Variable): number {
  return indexedVariables || (type.endsWith(']') ? Number(LENGTH_ONLY.exec(value)?.[1] ?? 0) : 0);
}

/** A scalar without its quotes. */
export function cellOf(value: string): string {
  const quoted = ONE_STRING.exec(value)?.[1];
  return quoted ? charactersOf(quoted).join('') : value;
}

/** The characters of a string or an array of `char`. Debuggers omit an array's trailing zeros, so they are added. */
export function charactersIn({ value, type, indexedVariables }: Variable): string[] | undefined {
  if (!STRING.test(value)) return undefined;
  const cells = Array.from(value.matchAll(new RegExp(PART, 'gsu'))).flatMap(([, quoted = '', times = '1']) =>
    Array.from({ length: Number(times) }, () => charactersOf(quoted)).flat(),
  );
  const length = Number(/\[(\d{1,3})\]$/.exec(type)?.[1] ?? indexedVariables);
  return [...cells, ...Array.from({ length: length - cells.length }, () => '0')];
}

/** The items of a list of scalars, if its value shows them all. */
export function scalarsIn({ value }: Variable): string[] | undefined {
  return LIST.exec(value)?.[1]?.split(', ').map(cellOf);
}

/** Whether the value shows all of a tuple or a small object, such as `(0, 0, 0)`. */
export function isShownWhole({ value }: Variable): boolean {
  return LITERAL.test(value) && !LENGTH_ONLY.test(value) && !/\.\.\.|…/.test(value);
}
