// Opens the web page in Chromium.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, beforeEach, expect, onTestFinished } from 'vitest';
import { findChromium } from '../../.config/browser.mjs';
import { skipBecause } from './needs';
import { OFFLINE_BROWSER } from './workbench';

export const PAGE = resolve('dist/mino.html');
export const HOSTILE = '</script><img src=x onerror="window.ran=1"><!--';

/** Gives a test file one browser, which starts when its first test runs. */
export function useBrowser() {
  const executablePath = findChromium();
  let browser: Browser;
  beforeEach(async (context) => {
    skipBecause(context, executablePath ? undefined : 'it needs Chromium, and none could be installed');
    browser ??= await chromium.launch({ executablePath, args: OFFLINE_BROWSER });
  });
  afterAll(() => browser?.close());

  /** Any request but for the page itself, and any error, fails the test. */
  async function open(path = PAGE, options = {}, fragment = '') {
    const page = await browser.newPage({
      locale: 'en-US',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    const troubles: string[] = [];
    const url = pathToFileURL(path).href;
    page.on(
      'request',
      (request) => request.url().startsWith(url) || /^(data|blob):/.test(request.url()) || troubles.push(request.url()),
    );
    page.on('pageerror', ({ message }) => troubles.push(message));
    page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(url + fragment);
    await page.locator('#game:visible, #empty:visible').waitFor();
    return page;
  }

  return { open, newContext: (options) => browser.newContext(options) };
}

export const lines = async (page: Page) => (await page.locator('.cm-line').allTextContents()).join('\n');

export async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator('.cm-content').press('ControlOrMeta+v');
}
