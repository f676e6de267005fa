// A report's blocks as lines of plain text, for the terminal, JUnit, GitHub and saved files.
import { oneLine, widthOf, type Say } from '../../core';
import { noteLines, sceneLines, sideBySide, type Colourist } from '../../game';
import type { Figure } from './figures';
import type { Block, Page } from './report';

/** Figures wrap to another row at this width. */
const MAX_COLUMNS = 100;

const indent = (line: string): string => `  ${line}`;

function figureLines(figures: readonly Figure[], say: Say, colour?: Colourist): string[] {
  const rows: string[][] = [];
  for (const { title, scene } of figures) {
    const lines = [indent(say(title)), ...sceneLines(scene, say, colour).filter((line) => line !== '')];
    const last = rows.at(-1);
    const widened = last && sideBySide(last, lines);
    if (widened?.every((line) => widthOf(line) <= MAX_COLUMNS)) rows.splice(-1, 1, widened);
    else rows.push(lines);
  }
  return rows.flatMap((row) => ['', ...row]);
}

function pageLines({ heading, story = [], figures }: Page, say: Say, colour?: Colourist): string[] {
  return [say(heading), ...story.map(say).map(indent), ...figureLines(figures, say, colour)];
}

function linesOfBlock(block: Block, say: Say, colour?: Colourist): string[] {
  switch (block.kind) {
    case 'paragraph':
      return [say(block.text)];
    case 'table':
      return noteLines(block.rows, say).map(indent);
    case 'verbatim':
      return block.text.trimEnd().split('\n').map(oneLine);
    case 'screenshot':
      return [];
    case 'pages':
      return block.highlights.flatMap((index) => ['', ...pageLines(block.at(index), say, colour)]).slice(1);
  }
}

/** Paragraphs follow one another directly, and a table follows the paragraph that leads to it. Other blocks stand apart. */
function standsApart(previous: Block | undefined, block: Block): boolean {
  if (!previous) return block.kind === 'pages';
  if (previous.kind !== 'paragraph') return true;
  return block.kind === 'paragraph' ? block.isFaint !== previous.isFaint : block.kind !== 'table';
}

export function blockLines(blocks: readonly Block[], say: Say, colour?: Colourist): string[] {
  const shown = blocks.filter((block) =>
    block.kind === 'pages' ? block.highlights.length > 0 : block.kind !== 'screenshot',
  );
  return shown.flatMap((block, index) => [
    ...(standsApart(shown[index - 1], block) ? [''] : []),
    ...linesOfBlock(block, say, colour),
  ]);
}
