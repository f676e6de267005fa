import type { Command } from '../rules/contract';
import { LINE_FEED, RETURN } from './lines';

/** A line that starts with a command, and holds no other statement. */
export interface KnownLine {
  readonly text: string;
  readonly command: Command;
  readonly endColumn: number;
  readonly isDrop: boolean;
}

/** The lines that start alike. */
interface Branch {
  /** By the code of the next character. */
  readonly next: (Branch | undefined)[];
  line: KnownLine | undefined;
}

/** V8 keeps a longer slice as a pointer into its chunk of the file, which a line would hold in memory. */
const SHORT = /^[\t -~]{1,12}$/;
const MOST_BRANCHES = 2000;

/**
 * Nearly every line of a long game is one of a few dozen, such as "2 3 0" or "left", so each is parsed once.
 * A line keeps its meaning, since the rules cannot change after the first command. They are kept in a trie, since
 * cutting a line out and hashing it for a `Map` would take longer than the rules take to play it.
 */
export class KnownLines {
  private readonly root: Branch = { next: [], line: undefined };
  private branches = 0;

  get(text: string): KnownLine | undefined {
    let branch: Branch | undefined = this.root;
    for (let at = 0; branch && at < text.length; at++) branch = branch.next[text.charCodeAt(at)];
    return branch?.line;
  }

  /** The line that starts at `from` in a chunk, if it also ends within it. */
  within(chunk: string, from: number): KnownLine | undefined {
    let branch: Branch | undefined = this.root;
    for (let at = from; branch !== undefined && at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === LINE_FEED || code === RETURN) return branch.line;
      branch = branch.next[code];
    }
    return undefined;
  }

  add(line: KnownLine): void {
    if (this.branches >= MOST_BRANCHES || !SHORT.test(line.text)) return;
    let branch = this.root;
    for (let at = 0; at < line.text.length; at++) branch = branch.next[line.text.charCodeAt(at)] ??= this.grow();
    branch.line = line;
  }

  private grow(): Branch {
    this.branches++;
    return { next: [], line: undefined };
  }
}
