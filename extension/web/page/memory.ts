// What outlives a reload. A browser may refuse to store anything, and the page must work all the same.
import * as v from 'valibot';
import { LANGUAGES, type Language } from '../../../engine/core/messages/entry';
import { PageFile } from '../../../engine/editor/services/page-data';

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

function keyOfAddress(): string {
  return `mino ${location.pathname} ${fingerprintOf(location.hash)}`;
}

/** The user's edits to one page at one address. They are not laid over a page that has since been written anew. */
export class Memory {
  private readonly origin: number;
  private key = keyOfAddress();

  constructor(data: string) {
    this.origin = fingerprintOf(data);
  }

  get kept(): Kept | undefined {
    const kept = v.safeParse(Kept, recall(this.key));
    return kept.success && kept.output.origin === this.origin ? kept.output : undefined;
  }

  keep(kept: Kept): boolean {
    return remember(this.key, { ...kept, origin: this.origin });
  }

  /** The page itself has changed its address, and what is kept goes along. */
  follow(): void {
    this.key = keyOfAddress();
  }
}
