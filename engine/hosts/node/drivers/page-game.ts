// Plays a web page. The reading and playing happen in the browser (see in-page/), and this end watches for hangs.
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'puppeteer-core/internal/api/CDPSession.js';
import * as v from 'valibot';
import {
  READING_STEPS,
  type Answers,
  type ReadSummary,
  type ScreenGame,
  type UnreadSummary,
} from '../../../checks/probe';
import { errorLineOf } from '../../../checks/shared';
import { FailureError, msg, type Message } from '../../../core';
import { driverAsset } from './assets';
import { startBrowser } from './browser';
import type { GameSetting, RunningGame } from './game-setting';
import { PAGE_ORIGIN, PageFiles } from './page-files';

const VIEWPORT = { width: 1400, height: 1200, deviceScaleFactor: 1, mobile: false };
const PING_MS = 250;
/** Loading a page, or collecting garbage, keeps the browser silent for a while without a hang. */
const GRACE_MS = 1000;
const READING_PATIENCE_MS = 15_000;

const text = v.optional(v.string());
const size = { width: v.number(), height: v.number() };
const stop = { error: text, place: text };
const Summary = v.union([
  v.object({ failedAt: v.picklist(READING_STEPS), size: v.optional(v.object(size)), stop: v.optional(v.object(stop)) }),
  v.object({
    ...size,
    startKeys: v.array(v.string()),
    keys: v.array(v.object({ meaning: v.string(), key: v.string() })),
    periodMs: v.optional(v.number()),
    movesOnlyInAir: v.boolean(),
    board: text,
    score: text,
    crashingKey: v.optional(v.object({ key: v.string(), ...stop })),
  }),
]);
const Replies = v.object({ replies: v.array(v.string()), error: text });
const Clip = v.object({ x: v.number(), y: v.number(), ...size });
const Troubles = v.object({ blockedScripts: v.array(v.string()), loadError: text });

class PageGame implements ScreenGame {
  constructor(
    private readonly tab: CDPSession,
    private readonly files: PageFiles,
    private readonly setting: GameSetting,
  ) {}

  async open(): Promise<void> {
    const { tab, files } = this;
    tab.on('Fetch.requestPaused', ({ requestId, request, resourceType }) => {
      const { status, headers, body } = files.respond(request.url, resourceType === 'Document');
      const responseHeaders = Object.entries(headers).map(([name, value]) => ({ name, value }));
      // The request is gone if the game has been restarted since.
      tab
        .send('Fetch.fulfillRequest', {
          requestId,
          responseCode: status,
          responseHeaders,
          body: body.toString('base64'),
        })
        .catch(() => undefined);
    });
    await tab.send('Fetch.enable');
    await tab.send('Emulation.setDeviceMetricsOverride', VIEWPORT);
    await tab.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    await tab.send('Page.enable');
    const loaded = new Promise((resolve) => tab.once('Page.loadEventFired', resolve));
    await tab.send('Page.navigate', { url: files.url });
    await Promise.race([loaded, sleep(READING_PATIENCE_MS, undefined, { ref: false })]);
    await tab.send('Page.disable');
    await this.evaluate(`${driverAsset('agent.js')}; var agent = new Agent(${JSON.stringify(files.html)}); ''`);
  }

  async read(budgetSeconds: number): Promise<ReadSummary | UnreadSummary> {
    return (
      (await this.unlessHung(this.call(Summary, 'read', budgetSeconds), READING_PATIENCE_MS)) ?? {
        failedAt: 'motion',
        stop: {},
      }
    );
  }

  async answer(lines: readonly string[], patienceMs: number, isFresh: boolean): Promise<Answers> {
    const answers = await this.unlessHung(this.call(Replies, 'answer', { lines, isFresh }), patienceMs + GRACE_MS);
    if (!answers) return { replies: (await this.call(Replies, 'abandon')).replies, stop: { kind: 'hang' } };
    const { replies, error } = answers;
    return {
      replies,
      stop: error === undefined ? undefined : { kind: 'crash', how: msg('screen.threw'), stderr: error },
    };
  }

  async hasConsequence(lines: readonly string[]): Promise<boolean> {
    const answer = await this.unlessHung(this.call(v.boolean(), 'hasConsequence', lines), READING_PATIENCE_MS);
    if (answer === undefined) await this.call(Replies, 'abandon');
    return answer ?? false;
  }

  async screenshot(): Promise<string | undefined> {
    const clip = await this.unlessHung(this.call(Clip, 'show'), READING_PATIENCE_MS);
    return clip && (await this.tab.send('Page.captureScreenshot', { clip: { ...clip, scale: 1 } })).data;
  }

  async warnings(): Promise<Message[]> {
    const { blockedScripts, loadError } = await this.call(Troubles, 'troubles');
    const missing = [...this.files.missingScripts];
    const error = loadError === undefined ? undefined : errorLineOf(loadError);
    return [
      ...(blockedScripts.length > 0 ? [msg('screen.blocked', { scripts: blockedScripts })] : []),
      ...(missing.length > 0 ? [msg('screen.missing', { scripts: missing })] : []),
      ...(error ? [msg('screen.loadError', { error: error.text, place: error.place })] : []),
    ];
  }

  private async evaluate(expression: string): Promise<string> {
    const { result, exceptionDetails } = await this.tab
      .send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })
      .catch((error: unknown) => {
        this.setting.signal?.throwIfAborted();
        throw new FailureError('usage', msg('screen.browserFailed'), this.setting.file, [String(error)]);
      });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return String(result.value);
  }

  /** Calls a method of the agent. In what it returns, the game's files get the names that the user knows. */
  private async call<Schema extends v.GenericSchema>(
    schema: Schema,
    method: string,
    argument?: unknown,
  ): Promise<v.InferOutput<Schema>> {
    const json = await this.evaluate(
      `Promise.resolve(agent.${method}(${JSON.stringify(argument)})).then(JSON.stringify)`,
    );
    const shown = (_: string, path: string): string => join(dirname(this.setting.file), decodeURI(path));
    const urls = new RegExp(`${PAGE_ORIGIN}/([^:?\\s]*)(?:\\?[^:\\s]*)?`, 'g');
    return v.parse(
      schema,
      JSON.parse(json, (_, value: unknown) => (typeof value === 'string' ? value.replace(urls, shown) : value)),
    );
  }

  /** Undefined if the page was silent for `patienceMs`. Its script has then been interrupted. */
  private async unlessHung<Result>(work: Promise<Result>, patienceMs: number): Promise<Result | undefined> {
    let isDone = false;
    const watchdog = async (): Promise<undefined> => {
      for (let isAlive = true; isAlive && !isDone;) {
        await sleep(PING_MS, undefined, { ref: false });
        isAlive =
          isDone ||
          (await Promise.race([this.evaluate('0').then(() => true), sleep(patienceMs, false, { ref: false })]));
      }
    };
    const result = await Promise.race([work, watchdog()]).finally(() => (isDone = true));
    if (result === undefined) await this.tab.send('Runtime.terminateExecution');
    return result;
  }
}

export async function startPage(setting: GameSetting): Promise<RunningGame> {
  const files = new PageFiles(resolve(setting.cwd, setting.file));
  const { tab, close } = await startBrowser(setting.workspace, setting.signal);
  const game = new PageGame(tab, files, setting);
  await game.open().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { game, close };
}
