import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import manifest from '../../package.json';
import { ROOT } from './host';

export const VSIX = join(ROOT, `${manifest.name}-${manifest.version}.vsix`);

/** A new folder with the examples and these files. */
export function workspaceWith(files: Record<string, string> = {}) {
  const folder = join(mkdtempSync(join(tmpdir(), 'mino-')), 'games');
  cpSync(join(ROOT, 'examples'), folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export function removeWorkspace(folder: string) {
  rmSync(dirname(folder), { recursive: true, force: true });
}

/** Where a cell of a tetromino board that is ten wide is on the screen. The row must be below any fold. */
export async function middleOfCell(board: Locator, column: number, row: number) {
  const { x, y, width, height } = (await board
    .locator('.cell')
    .nth(10 * row + column)
    .boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

/** How many columns a tetromino board is drawn with. */
export function columnsOf(board: Locator) {
  return board
    .locator('.cell')
    .evaluateAll((cells) => cells.filter((cell) => cell.getAttribute('y') === cells[0].getAttribute('y')).length);
}

/** Uses the workbench as a person does, by keys and pointer. */
export class Driver {
  constructor(readonly page: Page) {}

  get panel() {
    return this.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  }

  editor(file: string) {
    return this.page.locator(`.monaco-editor[data-uri$="${file}"]`);
  }

  /** The lines on the screen, in order. */
  async text(file: string) {
    const lines = await this.editor(file)
      .locator('.view-lines > .view-line')
      .evaluateAll((nodes) => nodes.map((node) => [(node as HTMLElement).offsetTop, node.textContent] as const));
    return lines
      .sort((a, b) => a[0] - b[0])
      .map(([, text]) => text!.replaceAll('\u00a0', ' '))
      .join('\n');
  }

  get cursor() {
    return this.page.locator('[id="status.editor.selection"]');
  }

  async ready() {
    await this.page.locator('.explorer-folders-view .monaco-list-row').first().waitFor({ timeout: 90_000 });
  }

  /** The panel is blank until the extension has started again, which can take as long as the first start. */
  async reloadWithPanel() {
    await Promise.all([this.page.waitForEvent('load', { timeout: 90_000 }), this.command('Developer: Reload Window')]);
    await this.ready();
    await this.panel.locator('main:visible').waitFor({ timeout: 90_000 });
  }

  /** Types into the quick input, and takes the row that has `row` in it. */
  async pick(typed: string, row: string) {
    const input = this.page.locator('.quick-input-widget input');
    const match = this.page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first();
    await input.fill(typed);
    await match.waitFor({ timeout: 10_000 });
    await match.click();
  }

  /** Accepts an input box, with other text if any is given, and returns what it offered. */
  async answer(prompt: string, text?: string) {
    const input = this.page.locator('.quick-input-widget input');
    await this.page.locator('.quick-input-message', { hasText: prompt }).waitFor();
    const offered = await input.inputValue();
    if (text !== undefined) await input.fill(text);
    await input.press('Enter');
    return offered;
  }

  /** The palette lists what there was when it opened, and a window that has just loaded may have more to come. */
  async quick(typed: string, row: string, attempts = 5): Promise<void> {
    await this.page.locator('.part.statusbar').click({ position: { x: 500, y: 10 } });
    await this.page.keyboard.press('F1');
    try {
      await this.pick(typed, row);
    } catch (error) {
      if (attempts === 1) throw error;
      await this.page.keyboard.press('Escape');
      await this.quick(typed, row, attempts - 1);
    }
  }

  command(title: string) {
    return this.quick(`>${title}`, title);
  }

  async theme(name: string, className: string) {
    await this.command('Preferences: Color Theme');
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: 'Modern' }).first().waitFor();
    await this.pick(name, name);
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  async open(file: string) {
    await this.command('View: Focus First Editor Group');
    await this.quick(file, file);
    await this.editor(file).waitFor();
  }

  async goTo(line: number, column = 1) {
    await this.command('View: Focus First Editor Group');
    await this.quick(`:${line}:${column}`, `line ${line}`);
  }

  /** Rests the pointer on a token, and gives the hover. */
  async hover(file: string, token: string, nth = 0) {
    const hover = this.page.locator('.monaco-hover:visible', { has: this.page.locator('img') });
    const target = this.editor(file).locator('.view-line span span', { hasText: token }).nth(nth);
    for (let attempt = 0; attempt < 10 && !(await hover.isVisible()); attempt++) {
      await this.page.mouse.move(0, 0);
      await target.hover({ position: { x: 4, y: 8 }, force: true });
      await hover.waitFor({ timeout: 2000 }).catch(() => undefined);
    }
    return hover;
  }
}
