// A terminal that a console game prints to, read as if each character were a pixel.
import { isUtf8 } from 'node:buffer';
import { Terminal } from '@xterm/headless';
import type { Colours, Lattice } from '../../../checks/probe';

const SIZE = { cols: 160, rows: 60 };
export const WHOLE_TERMINAL: Lattice = { layer: 0, x: 0, y: 0, dx: 1, dy: 1, columns: SIZE.cols, rows: SIZE.rows };

export class ConsoleScreen {
  private readonly terminal = new Terminal({
    ...SIZE,
    scrollback: 0,
    convertEol: true,
    allowProposedApi: true,
    logLevel: 'off',
  });

  constructor(
    private readonly isSourceUtf8: boolean,
    /** Whether ■ and the like take two columns. */
    public hasWideShapes: boolean,
  ) {}

  clear(): void {
    this.terminal.reset();
  }

  /** In every other code page a character takes as many columns as bytes, so each byte is shown as a letter. */
  async print(bytes: Buffer): Promise<void> {
    if (bytes.length === 0) return;
    const text =
      this.isSourceUtf8 && isUtf8(bytes)
        ? bytes.toString().replace(/[■-◿★☆]/g, this.hasWideShapes ? '$&$&' : '$&')
        : bytes
            .toString('latin1')
            .replace(/[\xa1\xa2]([\xa1-\xfe])/g, this.hasWideShapes || this.isSourceUtf8 ? '$&' : '$1')
            .replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(byte.charCodeAt(0) + 0x80));
    // After an input, the terminal parses the next write at once, and otherwise only after a timer.
    this.terminal.input('');
    await new Promise<void>((resolve) => this.terminal.write(text, resolve));
  }

  /** A point's colour stands for all the characters of its cell, with their own colours. */
  colours({ x, y, dx, dy, columns, rows }: Lattice): Colours {
    const { active } = this.terminal.buffer;
    const [colours, cell, width] = [new Int32Array(columns * rows), active.getNullCell(), Math.max(1, Math.round(dx))];
    for (let row = 0; row < rows; row++) {
      const line = active.getLine(Math.floor(y + row * dy));
      for (let column = 0; column < columns; column++) {
        const first = Math.floor(x + column * dx - (width - 1) / 2);
        let hash = 0;
        for (let at = first; at < first + width && line?.getCell(at, cell); at++) {
          const isBlank = (cell.getCode() <= 0x20 || cell.getCode() === 0x3000) && !cell.isInverse();
          const background = Math.max(0, cell.getBgColor());
          for (const part of isBlank ? [background] : [background, cell.getCode(), cell.getFgColor()])
            hash = Math.imul(hash ^ (hash >>> 15) ^ part, 0x9e3779b1);
        }
        colours[row * columns + column] = hash >>> 8;
      }
    }
    return colours;
  }
}
