import { isFailure } from '../../../engine/core/failure';
import { isFumen } from '../../../engine/game/fumen/find';
import { importFumen } from '../../../engine/game/fumen/import';
import { decoderFor } from '../../../engine/game/language/decode';
import { LIMITS } from '../../../engine/game/language/limits';
import { isRulesFile } from '../../../engine/game/language/rules-path';
import { msg, type Message } from '../../../engine/core/messages/message';
import { oneLine, printable } from '../../../engine/core/messages/printable';
import { PanelController } from '../../../engine/editor/panel/controller';
import { rulesReport } from '../../../engine/editor/panel/rules-report';
import type { RuleSet } from '../../../engine/game/rules/contract';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';
import { readNamedRules } from '../../../engine/game/rules-file/read';
import { newGameText } from '../../../engine/editor/services/judge-input';
import type { PageFile } from '../../../engine/editor/services/page-data';
import { rulesLine } from '../../../engine/editor/services/paste';
import { create } from '../dom';
import { Panel } from '../panel/panel';
import { say, setLanguage } from '../words';
import { exampleFile } from './example';
import { GameEditor, type PageGame } from './game-editor';
import { pageHost, saveFile } from './host';
import { keepLanguage, type Kept, type Memory } from './memory';
import { fragmentOf } from './share';
import { Toolbar } from './toolbar';

const KEEP_DELAY_MS = 300;

/** The editor beside the panel, and the files that the page holds. */
export class Page {
  readonly root: HTMLElement;
  private readonly panel = new Panel((gesture) => void this.controller.receive(gesture));
  private readonly editor: GameEditor;
  private readonly controller: PanelController<PageGame>;
  private readonly toolbar: Toolbar;
  private readonly findings = create('pre', '#findings');
  private readonly files: PageFile[];
  private index = 0;
  private keeping: number | undefined;

  constructor(
    { files, index }: Kept,
    private readonly memory: Memory,
    summary = '',
  ) {
    this.files = files;
    this.editor = new GameEditor(exampleFile(), {
      moved: (game, position, isByUser) => (this.controller.follow(game, position, isByUser), this.keepSoon()),
      edited: (game, edits) => this.controller.edited(game, edits),
      read: () => this.read(),
      pasted: (text) => this.paste(text),
    });
    this.controller = new PanelController(pageHost(this.editor, this.panel));
    this.toolbar = new Toolbar({
      choose: (chosen) => ((this.files[this.index] = this.editor.current), this.show(chosen)),
      setRules: (rules) => this.editor.change({ rules }),
      start: (rules) => this.start(rules),
      open: (file) => void this.open(file),
      save: () => saveFile(this.editor),
      share: () => void this.share(),
      switchLanguage: () => this.switchLanguage(),
    });
    const text = create('section', '#text', create('p', '#summary', summary), this.findings, this.editor.view.dom);
    this.root = create('div', '#page', this.toolbar.root, text, this.panel.root);
    this.show(index);
  }

  tell(message: Message): void {
    this.panel.tell(message);
  }

  /** Takes the place of the text. Undo brings that back. */
  async open(file: File): Promise<void> {
    if (file.size > LIMITS.pageCharacters)
      return this.tell(msg('limit.size', { isLog: false, mebibytes: LIMITS.pageCharacters / 2 ** 20 }));
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = decoderFor(bytes).decode(bytes);
    if (isRulesFile(file.name)) this.useRules(file.name, text);
    else if (this.load(text)) this.editor.change({ name: file.name });
  }

  /** A fumen is converted. Whether the text was taken. */
  load(text: string): boolean {
    const conversion = isFumen(text) ? importFumen(text) : undefined;
    if (conversion && isFailure(conversion)) return (this.tell(conversion.message), false);
    if (conversion?.warnings.length) this.tell(msg('common.sentences', { sentences: conversion.warnings }));
    this.editor.replace(conversion ? `${conversion.text}\n` : text);
    // A fumen opens at its first page.
    if (conversion?.text.includes('\n// page 2')) this.editor.moveCursor({ line: 0, column: 0 });
    return true;
  }

  keep(): void {
    this.files[this.index] = this.editor.current;
    if (!this.memory.keep({ files: this.files, index: this.index })) this.tell(msg('page.notKept'));
  }

  /** The rules go with the text, which may name them or name none. */
  private useRules(name: string, text: string): void {
    const rules = readNamedRules(name, text);
    if (!isFailure(rules)) {
      if (this.editor.current.text === exampleFile().text) this.editor.replace(newGameText(rules, say));
      this.editor.change({ rules: name, rulesFile: { name, text } });
    }
    this.controller.showReport(rulesReport(name, rules));
  }

  /** A whole game takes the place of the text, and so does any paste over the example. */
  private paste(text: string): boolean {
    const isWhole = isFumen(text) || text.trimStart().startsWith(`{"format"`);
    if (!isWhole && !(this.editor.current.text === exampleFile().text && text.includes('\n'))) return false;
    this.load(text);
    return true;
  }

  private show(index: number): void {
    const file = this.files[(this.index = index)] ?? exampleFile();
    this.toolbar.showFiles(this.files, index);
    this.findings.textContent = printable(file.report ?? '');
    document.title = `${oneLine(file.name)} · Mino`;
    this.editor.open(file);
  }

  private start(rules: RuleSet): void {
    this.editor.replace(newGameText(rules, say));
    this.editor.change({ name: exampleFile().name, rules: rules.vocabulary.triple ? rules.name : DEFAULT_RULES.name });
  }

  private read(): void {
    const { game } = this.editor.game.live;
    this.toolbar.showRules(game.rules.name, game.kind === 'source' && rulesLine(game) === -1);
    this.controller.refresh();
  }

  private keepSoon(): void {
    clearTimeout(this.keeping);
    this.keeping = window.setTimeout(() => this.keep(), KEEP_DELAY_MS);
  }

  private async share(): Promise<void> {
    history.replaceState(null, '', await fragmentOf(this.editor.current));
    this.memory.follow();
    this.keep();
    const copied = await navigator.clipboard.writeText(location.href).then(
      () => true,
      () => false,
    );
    this.tell(copied ? msg('page.linkCopied') : msg('page.linkInAddress'));
  }

  private switchLanguage(): void {
    const language = document.documentElement.lang === 'ko' ? 'en' : 'ko';
    setLanguage(language);
    keepLanguage(language);
    this.editor.change({});
  }
}
