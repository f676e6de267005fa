import picocolors from 'picocolors';
import { oneLine, truncated } from '../../core';
import { ACCENTS, PAINTS, type Colourist } from '../../game';

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Colour is for terminals. Node's own check covers NO_COLOR and TERM=dumb, and FORCE_COLOR asks for it in a pipe. */
export function coloursFor(stream: NodeJS.WriteStream): Colours {
  const isForced = /^([123]|true|)$/.test(process.env['FORCE_COLOR'] ?? '0') && !process.env['NO_COLOR'];
  // A pipe has no `isTTY` at all, and given undefined, picocolors would colour in CI and on Windows.
  return picocolors.createColors(stream.isTTY ? stream.hasColors() : isForced);
}

/** The nearest of the 256 colours, which more terminals show than true colour. */
function cube(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    Math.max(0, Math.round((parseInt(hex.slice(at, at + 2), 16) - 55) / 40)),
  );
  return 16 + 36 * red + 6 * green + blue;
}

export function colouristFor(stream: NodeJS.WriteStream): Colourist | undefined {
  const colours = coloursFor(stream);
  if (!colours.isColorSupported) return undefined;
  const tones = { ...PAINTS, ...ACCENTS };
  return (text, tone, isSolid, own) =>
    tone === 'faint'
      ? colours.dim(text)
      : `\x1b[${isSolid ? '38;5;16;48' : '38'};5;${cube(own ?? tones[tone])}m${text}\x1b[0m`;
}

export function print(...lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

export function printError(...lines: readonly string[]): void {
  process.stderr.write(lines.map((line) => `${line}\n`).join(''));
}

/** JSON escapes only some of what a terminal acts on. The rest is escaped here, which changes no value. */
export function printJson(value: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, escaped));
}

const PROGRESS_INTERVAL_MS = 150;
const PIPED_PROGRESS_INTERVAL_MS = 30_000;

/** One line of progress on a terminal's standard error. Quick work, and CI, never see it. */
export class ProgressLine {
  private lastShown = Date.now();
  private isShown = false;

  /** With `showsInPipe`, a pipe or a log gets a whole line now and then, so that a long run does not look hung. */
  constructor(private readonly options = { showsInPipe: false }) {}

  show(text: string): void {
    const { isTTY } = process.stderr;
    const interval = isTTY ? PROGRESS_INTERVAL_MS : this.options.showsInPipe ? PIPED_PROGRESS_INTERVAL_MS : Infinity;
    if (Date.now() - this.lastShown < interval) return;
    this.lastShown = Date.now();
    if (!isTTY) return printError(oneLine(text));
    this.isShown = true;
    process.stderr.write(`\r\x1b[K${truncated(oneLine(text), (process.stderr.columns || 80) - 1)}`);
  }

  clear(): void {
    if (this.isShown) process.stderr.write('\r\x1b[K');
    this.isShown = false;
  }
}
