// Restarts a page without loading it again, which is many times quicker. The body is replaced by a new copy, and
// the scripts are run again as one. That is not exactly what a browser does, so the driver checks it against real loads.
import { ModuleJoiner } from './join-modules';
import type { GameWindow } from './virtual-clock';

const HANDLERS = ['onload', 'onkeydown', 'onkeyup', 'onkeypress', 'onclick', 'onmousedown', 'onmouseup'];

export interface SplitPage {
  /** The page without its scripts. */
  readonly html: string;
  readonly script: string;
}

/** Undefined if the page has modules that cannot be joined. */
export async function splitPage(html: string): Promise<SplitPage | undefined> {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const joiner = new ModuleJoiner();
  for (const module of [...page.scripts].filter(({ type }) => type === 'module')) {
    const source = module.getAttribute('src');
    await joiner.add(new URL(source ?? '', location.href).href, source === null ? module.text : undefined);
    module.remove();
  }
  if (!joiner.isFaithful) return undefined;
  const scripts = [...page.scripts].filter(({ type }) => type === '' || type.includes('javascript'));
  const isDeferred = (script: HTMLScriptElement): number => Number(script.defer && script.hasAttribute('src'));
  const textOf = async (script: HTMLScriptElement): Promise<string> => {
    const source = script.getAttribute('src');
    return source === null
      ? script.text
      : fetch(source).then(
          (response) => response.text(),
          () => '',
        );
  };
  const texts = await Promise.all(scripts.sort((a, b) => isDeferred(a) - isDeferred(b)).map(textOf));
  for (const script of scripts) script.remove();
  // The first semicolon keeps one script's "use strict" from applying to the others.
  return {
    html: `${page.doctype ? '<!doctype html>' : ''}${page.documentElement.outerHTML}`,
    script: `;${[...texts, joiner.script].join('\n;')}`,
  };
}

/** Takes a window that has loaded a split page's `html`. */
export class QuickRestart {
  private readonly body: Node;
  private readonly headLength: number;
  private readonly globals: ReadonlySet<string>;
  private listeners: (() => void)[] = [];

  constructor(
    private readonly view: GameWindow,
    private readonly script: string,
  ) {
    this.body = view.document.body.cloneNode(true);
    this.headLength = view.document.head.childElementCount;
    for (const target of [view, view.document, view.document.documentElement]) {
      const add = EventTarget.prototype.addEventListener.bind(target);
      const addEventListener: typeof add = (...args) => {
        this.listeners.push(() => EventTarget.prototype.removeEventListener.apply(target, args));
        add(...args);
      };
      Object.assign(target, { addEventListener });
    }
    this.globals = new Set(Object.keys(view));
  }

  /** An indirect `eval` keeps `let` and `const` to itself, so the same scripts can declare them again. */
  run(): void {
    const { view } = this;
    const { document } = view;
    for (const remove of this.listeners.splice(0)) remove();
    for (const name of HANDLERS) for (const target of [view, document]) Reflect.set(target, name, null);
    for (const name of Object.keys(view)) if (!this.globals.has(name)) Reflect.deleteProperty(view, name);
    for (const added of [...document.head.children].slice(this.headLength)) added.remove();
    document.body.replaceWith(this.body.cloneNode(true));
    view.eval(this.script);
    document.dispatchEvent(new view.Event('DOMContentLoaded', { bubbles: true }));
    view.dispatchEvent(new view.Event('load'));
  }
}
