import { redo, undo } from '@codemirror/commands';
import { rulesLine, type PanelHost } from '../../../engine/editor';
import { DEFAULT_RULES, logBeside, SOURCE_SUFFIX, writeRulesStatement } from '../../../engine/game';
import { create } from '../dom';
import type { Panel } from '../panel/panel';
import { say } from '../words';
import { copyOrShow } from './clipboard';
import type { GameEditor, PageGame } from './game-editor';
import { keepLock } from './memory';

export function download(name: string, text: string): void {
  const link = Object.assign(create('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' })),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}

function stemOf(name: string): string {
  return name.replace(/^.*[\\/]/, '').replace(/(\.mino)?\.\w+$/, '') || 'game';
}

/** A `.mino` file is read by the default rules unless it names others, so a choice made on the page goes into it. */
export function saveFile({ current: { name, text }, game }: GameEditor): void {
  const { kind, rules } = game.live.game;
  const isImplied = kind === 'source' && rulesLine(game.live.game) === -1 && rules !== DEFAULT_RULES;
  download(
    kind === 'log' ? logBeside(stemOf(name)) : stemOf(name) + SOURCE_SUFFIX,
    isImplied ? `${writeRulesStatement(rules)}\n${text}` : text,
  );
}

/** What the panel's controller asks of the page. The one file is always in sight. */
export function pageHost(editor: GameEditor, panel: Panel, newGame: () => void): PanelHost<PageGame> {
  return {
    say,
    post: (update) => panel.update(update),
    isVisible: () => true,
    edit: (_, edits) => Promise.resolve((editor.edit(edits), true)),
    moveCursor: (_, position) => editor.moveCursor(position),
    markLine: (_, line) => editor.markLine(line),
    act(action) {
      if (action === 'saveFile') saveFile(editor);
      else if (action === 'undo' || action === 'redo') ({ undo, redo })[action](editor.view);
      return Promise.resolve();
    },
    newGame,
    copy: copyOrShow,
    saveSvg: ({ name }, svg) => Promise.resolve(void download(`${stemOf(name)}.svg`, svg)),
    keepLock,
  };
}
