// Finds the fumen page at a place in a file that has `// page` markers.
import {
  countBefore,
  pagesOf,
  readMarker,
  whyUnsupported,
  type FilePage,
  type GameDocument,
  type GamePoint,
} from '../../game';
import type { PanelFile } from './host';
import type { Target } from './target';

/** The file is split into pages again after every edit, so a longer file is shown only by statements. */
const MAX_LINES = 20_000;

/** The page that a target is on. */
export interface PagePosition {
  readonly pages: readonly FilePage[];
  readonly page: FilePage;
  /** The page's index. */
  readonly at: number;
  /** Whether the panel moves by pages, and not by statements. */
  readonly isByPages: boolean;
  /** Whether the page itself is to be shown, and not one statement of it. */
  readonly isWhole: boolean;
  readonly point: GamePoint;
}

const known = new WeakMap<GameDocument, { version: number; pages: readonly FilePage[] }>();

function hasMarker({ lines, kind, rules }: GameDocument): boolean {
  if (kind !== 'source' || lines.lineCount > MAX_LINES || whyUnsupported(rules)) return false;
  for (let line = 0; line < lines.lineCount; line++) if (readMarker(lines.lineAt(line).trimStart())) return true;
  return false;
}

/** The file's pages. A file without a page marker has none. */
async function pagesIn(file: PanelFile, document: GameDocument): Promise<readonly FilePage[]> {
  const kept = known.get(document);
  if (kept?.version === document.version) return kept.pages;
  const pages = hasMarker(document) ? pagesOf(await file.through()) : [];
  if (document.isComplete) known.set(document, { version: document.version, pages });
  return pages;
}

/** The index of the page that has this entry. */
export function pageOfEntry(pages: readonly FilePage[], index: number): number {
  return Math.max(0, countBefore(pages, ({ first }) => first <= index) - 1);
}

/** A page's own place in the file: its marker, or else the statement that completes it. */
export function targetOfPage<File extends PanelFile>(
  file: File,
  document: GameDocument,
  pages: readonly FilePage[],
  wanted: number,
): Target<File> {
  const at = Math.max(0, Math.min(wanted, pages.length - 1));
  const { isMarked = false, line = 0, last = -1 } = pages[at] ?? {};
  const span = isMarked ? undefined : document.entries[last]?.span;
  return {
    file,
    position: { line: span?.line ?? line, column: span?.column ?? 0 },
    point: { document, index: last },
    page: at,
  };
}

/** True for a statement that an import wrote to build this page. Any other move or check is shown by itself. */
function buildsPage({ document, index }: GamePoint, { isMarked, first, last }: FilePage): boolean {
  const command = document.stepAt(last)?.command;
  const isWritten = command !== undefined && ('facing' in command || command.type === 'board');
  return isMarked && isWritten && index >= first && index <= last && document.stepAt(index) !== undefined;
}

/** `isByPages` is false if the user has chosen to move by statements, or the debugger is paused here. */
export async function pagePositionAt(
  target: Target<PanelFile>,
  point: GamePoint,
  isByPages: boolean,
): Promise<PagePosition | undefined> {
  const { document, index } = point;
  const pages = await pagesIn(target.file, document);
  const { line } = target.position;
  const begun = countBefore(pages, (page) => page.line <= line && (page.isMarked || page.first <= index));
  const at = target.page ?? Math.max(0, begun - 1);
  const page = pages[at];
  if (!page) return undefined;
  const isAboveStatements = !target.point && page.isMarked && index < page.first && (begun > 0 || index === -1);
  const isWhole = target.page !== undefined || isAboveStatements || (isByPages && buildsPage(point, page));
  return { pages, page, at, isByPages, isWhole, point: isWhole ? { document, index: page.last } : point };
}
