// What the page stores over a reload. A browser may refuse to store anything, and the page must work all the same.
import equal from 'fast-deep-equal';
import * as v from 'valibot';
import { version } from '../../../package.json';
import { LANGUAGES, type Language } from '../../../engine/core';
import { PageFile, withFiles, type Lock } from '../../../engine/editor';

const Kept = v.object({ origin: v.number(), files: v.array(PageFile), index: v.number() });

export type Kept = Omit<v.InferOutput<typeof Kept>, 'origin'>;

function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return undefined;
  }
}

/** Whether it was stored. */
function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keptLanguage(): Language | undefined {
  return LANGUAGES.find((language) => language === recall('mino language'));
}

export function keepLanguage(language: Language): void {
  remember('mino language', language);
}

function fingerprintOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

const PREFIX = `mino ${location.pathname} `;
const KEY = `${PREFIX}0`;
/** A lock holds the ids of messages, so one from another version of Mino is not used. */
const LOCK_KEY = `mino lock ${version} ${location.pathname}`;

export function keptLock(): Lock | undefined {
  const lock = recall(LOCK_KEY);
  return v.is(
    v.custom<Lock>((value) => value instanceof Object),
    lock,
  )
    ? lock
    : undefined;
}

export function keepLock(lock: Lock | undefined): void {
  remember(LOCK_KEY, lock ?? null);
}

/** The first release stored the edits to each shared link under a key of its own. */
function keysOfLinks(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== KEY);
  } catch {
    return [];
  }
}

function isSameContent(a: readonly PageFile[], b: readonly PageFile[]): boolean {
  const contentOf = (files: readonly PageFile[]): unknown[] =>
    files.map(({ text, rules, rulesFile, prints }) => [text, rules, rulesFile?.text, prints]);
  return equal(contentOf(a), contentOf(b));
}

/** The user's files for the page at one address. They are ignored if that page now has other embedded data. */
export class Memory {
  private readonly origin: number;
  /** The files as this tab last read or wrote them, and what was in the storage then. */
  private synced: { readonly files: readonly PageFile[]; readonly stored: readonly PageFile[] } = {
    files: [],
    stored: [],
  };

  constructor(data: string) {
    this.origin = fingerprintOf(data);
  }

  /** The stored files, or else `initial`. */
  load(initial: readonly PageFile[]): Kept {
    const stored = this.read(KEY);
    const { files = initial, index = 0 } = stored ?? {};
    this.synced = { files: [...files], stored: stored?.files ?? [] };
    return {
      files: withFiles(
        files,
        keysOfLinks().flatMap((key) => this.read(key)?.files ?? []),
      ),
      index,
    };
  }

  /**
   * Gives the files with any that another tab has stored meanwhile, or undefined if they could not be stored. A tab
   * with no edits of its own leaves the other tab's work as it is.
   */
  keep({ files, index }: Kept): PageFile[] | undefined {
    const stored = this.read(KEY)?.files ?? [];
    if (!isSameContent(stored, this.synced.stored) && isSameContent(files, this.synced.files)) return files;
    const all = withFiles(
      files,
      stored.filter(({ text }) => !this.synced.stored.some((old) => old.text === text)),
    );
    if (!remember(KEY, { files: all, index, origin: this.origin })) return undefined;
    this.synced = { files: [...all], stored: [...all] };
    for (const key of keysOfLinks()) if (this.read(key)) localStorage.removeItem(key);
    return all;
  }

  private read(key: string): Kept | undefined {
    const kept = v.safeParse(Kept, recall(key));
    return kept.success && kept.output.origin === this.origin ? kept.output : undefined;
  }
}
