// Runs a page in a frame of its own.
import {
  GameStopped,
  MAX_REPEATED_DRAWS,
  type Chance,
  type GameDriver,
  type GameInput,
  type Lattice,
  type Sight,
  type Variable,
  type Watched,
} from '../../../../checks/probe';
import { seededRandom, type Random } from '../../../../checks/shared';
import { msg } from '../../../../core';
import { keyDown, keyUp } from './page-input';
import { CANVAS_LAYER, ELEMENT_LAYER, PageScreen } from './page-screen';
import { PageVariables } from './page-variables';
import { QuickRestart, type SplitPage } from './quick-restart';
import { runMicrotasks, VirtualClock, type GameWindow } from './virtual-clock';

/** The whole screen is sampled at every second pixel. */
const SCREEN_STEP = 2;
/** The driver lets the browser answer this often. Silence for longer is how a hang is noticed. */
const BUSY_MS = 100;
const RANDOM_VALUES = 2 ** 30;
/** These come from having no sound and no network, and are no fault of the game's. */
const HARMLESS_ERROR =
  /NotAllowedError|NotSupportedError|AbortError|EncodingError|InvalidStateError|SecurityError|Failed to fetch|audio/i;

function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
}

function textOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'stack' in error
    ? String(error.stack)
    : `Error: ${String(error)}`;
}

interface LoadedPage {
  readonly frame: HTMLIFrameElement;
  readonly view: GameWindow;
  readonly clock: VirtualClock;
  quick?: QuickRestart;
}

export class PageDriver implements GameDriver {
  /** While this is set, restarts are quick ones. Otherwise each loads the page in a new frame. */
  split: SplitPage | undefined;
  readonly blockedScripts = new Set<string>();
  loadError: string | undefined;
  private readonly screen = new PageScreen();
  private readonly pageVariables = new PageVariables();
  private game: LoadedPage | undefined;
  private seed = 0;
  private seeded: Random | undefined;
  private chance: Chance = { first: [] };
  private draws = 0;
  private hasEnded = false;
  private error: string | undefined;
  private readonly requests = new Set<Promise<unknown>>();
  private yieldedAt = 0;

  constructor(private readonly html: string) {}

  async restart(seed: number, chance: Chance): Promise<number> {
    const { split } = this;
    const quick = split && (this.game?.quick ?? (await this.loadSplit(split)));
    [this.seed, this.seeded, this.chance, this.draws, this.hasEnded, this.error] = [
      seed,
      undefined,
      chance,
      0,
      false,
      undefined,
    ];
    for (const storage of [localStorage, sessionStorage]) if (storage.length > 0) storage.clear();
    this.game?.clock.reset();
    this.pageVariables.forget();
    try {
      if (quick) quick.run();
      else await this.load(this.html);
    } catch (error) {
      this.noteError(error);
    }
    await this.finishRequests();
    // Many pages have an error as they load, or greet the player with an alert, and still play.
    this.hasEnded = false;
    [this.loadError, this.error] = [quick ? this.loadError : this.error, undefined];
    return this.draws;
  }

  async act({ key, frames, writes = [] }: GameInput, chance: Chance, { lattice, entries }: Watched): Promise<Sight> {
    if (!this.game) throw new GameStopped({ kind: 'hang' });
    const { view, clock } = this.game;
    [this.chance, this.draws] = [chance, 0];
    for (const write of writes) this.pageVariables.write(write);
    for (const [index, ms] of frames.entries()) {
      // A page that is reloading itself has no elements to send a key to.
      if (this.hasEnded) break;
      if (key !== undefined && index === 0) await (keyDown(view, key), runMicrotasks());
      await clock.runFrame(ms);
      if (key !== undefined && index === 0) await (keyUp(view, key), runMicrotasks());
      if (this.requests.size > 0) await this.finishRequests();
      if (performance.now() - this.yieldedAt > BUSY_MS) this.yieldedAt = await nextTask().then(() => performance.now());
    }
    // With a script missing, an error may be Mino's doing.
    if (this.error !== undefined && this.blockedScripts.size === 0 && !this.hasEnded)
      throw new GameStopped({ kind: 'crash', how: msg('screen.threw'), stderr: this.error });
    return {
      colours: lattice ? this.screen.colours(view, lattice, entries !== undefined) : [],
      values: (entries ?? []).map((each) => this.pageVariables.read(each)),
      draws: this.draws,
      hasEnded: this.hasEnded || this.error !== undefined,
      sleptMs: 0,
    };
  }

  layers(): Promise<Lattice[]> {
    const hasCanvas = this.game?.view.document.querySelector('canvas');
    const size = { columns: Math.floor(innerWidth / SCREEN_STEP), rows: Math.floor(innerHeight / SCREEN_STEP) };
    const layers = hasCanvas ? [CANVAS_LAYER, ELEMENT_LAYER] : [ELEMENT_LAYER];
    return Promise.resolve(layers.map((layer) => ({ layer, x: 0, y: 0, dx: SCREEN_STEP, dy: SCREEN_STEP, ...size })));
  }

  variables(): Promise<Variable[]> {
    return Promise.resolve(this.pageVariables.all());
  }

  unload(): void {
    this.game?.frame.remove();
    this.game = undefined;
  }

  /** Makes the game visible, and returns the part of the page that it takes. */
  show(): Pick<DOMRect, 'x' | 'y' | 'width' | 'height'> {
    this.game?.frame.style.setProperty('visibility', 'visible');
    const parts = [...(this.game?.view.document.querySelectorAll('body *') ?? [])]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width, height }) => width * height > 0 && width < 0.9 * innerWidth);
    const [x, y] = [
      Math.max(0, Math.min(innerWidth - 1, ...parts.map(({ left }) => left))),
      Math.max(0, Math.min(innerHeight - 1, ...parts.map(({ top }) => top))),
    ];
    const width = Math.min(innerWidth, Math.max(x + 1, ...parts.map(({ right }) => right))) - x;
    return { x, y, width, height: Math.min(innerHeight, Math.max(y + 1, ...parts.map(({ bottom }) => bottom))) - y };
  }

  private load(html: string): Promise<LoadedPage> {
    this.unload();
    const frame = document.createElement('iframe');
    frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0; visibility: hidden';
    const attach = (): LoadedPage => {
      const view = frame.contentDocument?.defaultView;
      if (!view) throw new Error('The frame has no window.');
      this.pageVariables.attach(view);
      this.prepare(view);
      return (this.game = { frame, view, clock: new VirtualClock(view, (error) => this.noteError(error)) });
    };
    // The page's first script calls this, so everything is in place before the game's own scripts run.
    const attached = new Promise<LoadedPage>((resolve) => Object.assign(frame, { attach: () => resolve(attach()) }));
    const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
    frame.srcdoc = `<script>frameElement.attach(); document.currentScript.remove()</script>${html}`;
    document.body.append(frame);
    return loaded.then(() => attached);
  }

  private async loadSplit({ html, script }: SplitPage): Promise<QuickRestart> {
    const game = await this.load(html);
    return (game.quick = new QuickRestart(game.view, script));
  }

  private noteError(error: unknown): void {
    const text = textOf(error);
    if (!HARMLESS_ERROR.test(text.split('\n', 1).join())) this.error ??= text;
  }

  private async finishRequests(): Promise<void> {
    await runMicrotasks();
    while (this.requests.size > 0) await Promise.allSettled(this.requests).then(nextTask);
  }

  private prepare(view: GameWindow): void {
    const random = (): number => {
      const [{ first, rest }, draw] = [this.chance, this.draws++];
      return (
        first[draw] ??
        (draw < MAX_REPEATED_DRAWS ? rest : undefined) ??
        (this.seeded ??= seededRandom(this.seed))(RANDOM_VALUES) / RANDOM_VALUES
      );
    };
    view.Math.random = random;
    const getRandomValues = (array: Uint32Array): Uint32Array => (
      array.set(array.map(() => random() * 256 ** array.BYTES_PER_ELEMENT)),
      array
    );
    Object.assign(view.crypto, { getRandomValues });

    const end = (): boolean => !(this.hasEnded = true);
    const fetch = view.fetch.bind(view);
    const trackedFetch: typeof fetch = (...args) => {
      const response = fetch(...args);
      const whole = response.then((each) => each.clone().arrayBuffer()).catch(() => undefined);
      this.requests.add(whole);
      void whole.then(() => this.requests.delete(whole));
      return response;
    };
    const noNetwork = {
      fetch: trackedFetch,
      open: () => null,
      RTCPeerConnection: undefined,
      webkitRTCPeerConnection: undefined,
    };
    Object.assign(view, { alert: end, confirm: end, prompt: () => 'Mino', ...noNetwork });
    Object.assign(view.HTMLMediaElement.prototype, { play: () => Promise.resolve() });
    // A shadow is slow to draw, and tints the cells around a tile.
    Object.defineProperty(view.CanvasRenderingContext2D.prototype, 'shadowBlur', {
      get: () => 0,
      set: () => undefined,
    });
    // Styles change in real time, which the virtual clock cannot stop.
    const styles = new view.CSSStyleSheet();
    styles.replaceSync('* { transition: none !important; animation-duration: 0s !important }');
    view.document.adoptedStyleSheets = [styles];

    view.addEventListener('beforeunload', () => void (end(), this.game && (this.game.quick = undefined)));
    view.addEventListener('error', (event) => (event.preventDefault(), this.noteError(event.error ?? event.message)));
    view.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
      if (effectiveDirective.startsWith('script-src')) this.blockedScripts.add(blockedURI);
    });
  }
}
