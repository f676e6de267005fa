import type { Command } from '../rules/contract';
import { LINE_FEED, RETURN } from './lines';

/** A line that starts with a command, and holds no other statement. */
export interface KnownLine {
  readonly text: string;
  readonly command: Command;
  readonly endColumn: number;
  readonly isDrop: boolean;
}

/** A node of the trie. */
interface TrieNode {
  /** Indexed by the code of the next character. */
  readonly next: (TrieNode | undefined)[];
  line: KnownLine | undefined;
}

/**
 * Only short lines are cached. V8 stores a longer substring as a pointer, which would keep its whole chunk in memory.
 */
const SHORT = /^[\t -~]{1,12}$/;
const MAX_NODES = 2000;

/**
 * A cache of parsed lines. Nearly every line of a long game is one of a few dozen, such as "2 3 0" or "left". Entries
 * stay valid because the rules cannot change after the first command. It is a trie because slicing and hashing a line
 * for a `Map` would take longer than playing it.
 */
export class KnownLines {
  private readonly root: TrieNode = { next: [], line: undefined };
  private nodeCount = 0;

  get(text: string): KnownLine | undefined {
    let node: TrieNode | undefined = this.root;
    for (let at = 0; node && at < text.length; at++) node = node.next[text.charCodeAt(at)];
    return node?.line;
  }

  /** Looks up the line that starts at `from` in a chunk. The line must also end in the chunk. */
  within(chunk: string, from: number): KnownLine | undefined {
    let node: TrieNode | undefined = this.root;
    for (let at = from; node !== undefined && at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === LINE_FEED || code === RETURN) return node.line;
      node = node.next[code];
    }
    return undefined;
  }

  add(line: KnownLine): void {
    if (this.nodeCount >= MAX_NODES || !SHORT.test(line.text)) return;
    let node = this.root;
    for (let at = 0; at < line.text.length; at++) node = node.next[line.text.charCodeAt(at)] ??= this.newNode();
    node.line = line;
  }

  private newNode(): TrieNode {
    this.nodeCount++;
    return { next: [], line: undefined };
  }
}
