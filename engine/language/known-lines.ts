import type { Command } from '../rules/contract';

/** A line that starts with a command, and holds no other statement. */
interface KnownLine {
  readonly command: Command;
  readonly endColumn: number;
  readonly isDrop: boolean;
}

/** V8 keeps a longer slice as a pointer into its chunk of the file, which a key would hold in memory. */
const LONGEST = 12;
const MOST_LINES = 1000;

/**
 * Nearly every line of a long game is one of a few dozen, such as "2 3 0" or "left", so each is parsed once.
 * A line keeps its meaning, since the rules cannot change after the first command.
 */
export class KnownLines {
  private readonly lines = new Map<string, KnownLine>();

  get(text: string): KnownLine | undefined {
    return text.length <= LONGEST ? this.lines.get(text) : undefined;
  }

  add(text: string, line: KnownLine): void {
    if (text.length <= LONGEST && this.lines.size < MOST_LINES) this.lines.set(text, line);
  }
}
