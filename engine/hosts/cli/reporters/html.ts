// Reports as one web page that a teammate can open, with each failing game in it.
import type { Block, Report } from '../../../checks/shared';
import { msg, type Message } from '../../../core';
import { carried, type PageFile } from '../../../editor';
import { DEFAULT_RULES } from '../../../game';
import { say } from '../language';
import { pageHtml } from '../page';
import { findingText } from './finding-text';

function storedRecording(block: Block): NonNullable<PageFile['recording']>[] {
  if (block.kind !== 'pages' || block.source === undefined) return [];
  const { source, count, highlights, at } = block;
  return [{ source, first: highlights[0] ?? 0, pages: Array.from({ length: count }, (_, index) => at(index)) }];
}

/** One file for each game that findings point at. */
function filesOf({ target, findings }: Report, defaultRules: string): PageFile[] {
  const failing = findings.filter(({ grade }) => grade !== 'note');
  return [...new Set(failing.map(({ game }) => game))].map((game) => {
    const own = failing.filter((finding) => finding.game === game);
    const { file = target, line = 1, prints } = game ?? {};
    const leftOut = game && game.text === undefined ? [say(msg('page.leftOut'))] : [];
    const screenshots = own
      .flatMap(({ body }) => body.filter((block) => block.kind === 'screenshot'))
      .map(({ caption, png }) => ({ caption: say(caption), png }));
    return {
      name: file,
      text: game?.text ?? '',
      rules: game?.rules && !game.rules.file ? game.rules.name : defaultRules,
      ...carried(game?.rules),
      line: line - 1,
      prints,
      recording: own.flatMap(({ body }) => body.flatMap(storedRecording))[0],
      screenshots: screenshots.length > 0 ? screenshots : undefined,
      report: [...own.map((finding) => findingText(finding, say)), ...leftOut].join('\n'),
    };
  });
}

/** `defaultRules` names the rules of a game that names none. */
export function reportsHtml(summary: Message, reports: readonly Report[], defaultRules = DEFAULT_RULES.name): string {
  return pageHtml({ summary: say(summary), files: reports.flatMap((report) => filesOf(report, defaultRules)) });
}
