/** The error message of a program that crashed, extracted from its other output and its stack trace. */
export interface ErrorLine {
  readonly text: string;
  /** `file:line`, in the user's own code. */
  readonly place?: string;
}

/** Only the end of the output is searched, since the error comes last. */
const TAIL = { characters: 1 << 18, lineLength: 500 };

const ERROR =
  /^(?:Exception in thread ".*?" |Caused by: |Uncaught )?((?:[\w$]+\.)*\w*(?:Error|Exception|StopIteration)\b(?:$|:| \[).*)/;
const NATIVE =
  /^\s*(what\(\): .*|terminate called .*|\*\*\* .* \*\*\*.*|.*Assertion .* failed.*|.*panicked at .*|panic: .*|(?:free|malloc|double free)\b.*)/;

const PYTHON_FRAME = /^\s*File "(.+)", line (\d+)/;
const FRAME = /^\s+at (?:[^(]*\()?(.+?):(\d+)(?::\d+)?\)?$/;
const LIBRARY = /\bnode:|at (?:java|jdk|sun)\.|[\\/]lib[\\/]|\.stdin\.cjs|"</i;

function placeIn(lines: readonly string[], frame: RegExp): string | undefined {
  const [, file, line] = frame.exec(lines.find((each) => frame.test(each) && !LIBRARY.test(each)) ?? '') ?? [];
  return file && `${file}:${line}`;
}

export function errorLineOf(stderr: string): ErrorLine | undefined {
  const lines = stderr
    .slice(-TAIL.characters)
    .split(/\r?\n/)
    .map((line) => line.slice(0, TAIL.lineLength));
  const at = lines.findLastIndex((line) => ERROR.test(line) || NATIVE.test(line));
  const text = (ERROR.exec(lines[at] ?? '') ?? NATIVE.exec(lines[at] ?? ''))?.[1];
  if (text === undefined) return undefined;
  // Python prints the stack before the error, and the other runtimes print it after.
  return { text, place: placeIn(lines.slice(at + 1), FRAME) ?? placeIn(lines.slice(0, at).reverse(), PYTHON_FRAME) };
}
