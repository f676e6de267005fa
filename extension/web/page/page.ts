import { isFailure, msg, oneLine, printable, type Message } from '../../../engine/core';
import {
  isSameGame,
  looksLikePrints,
  newGameText,
  PanelController,
  rulesLine,
  rulesTab,
  storedRecordingTab,
  withFiles,
  type PageFile,
} from '../../../engine/editor';
import {
  decodeText,
  DEFAULT_RULES,
  importFumen,
  isFumen,
  isRulesFile,
  LIMITS,
  readNamedRules,
  type RuleSet,
} from '../../../engine/game';
import { create, screenshotFigure } from '../dom';
import { Panel } from '../panel/panel';
import { say, setLanguage } from '../words';
import { copyOrShow } from './clipboard';
import { exampleFile, isExample, isUntouched } from './example';
import { GameEditor, type PageGame } from './game-editor';
import { pageHost, saveFile } from './host';
import { keepLanguage, keptLock, type Kept, type Memory } from './memory';
import { fragmentOf, MAX_LINK_LENGTH } from './share';
import { Toolbar } from './toolbar';

const KEEP_DELAY_MS = 300;

/** The editor beside the panel, and the files that the page holds. */
export class WebPage {
  readonly root: HTMLElement;
  private readonly panel = new Panel((gesture) => void this.controller.receive(gesture));
  private readonly editor: GameEditor;
  private readonly controller: PanelController<PageGame>;
  private readonly toolbar: Toolbar;
  private readonly findings = create('pre', '#findings');
  private files: PageFile[];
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
      pasted: (text) => this.pasteInEditor(text),
    });
    this.controller = new PanelController(
      pageHost(this.editor, this.panel, () => this.start(DEFAULT_RULES)),
      keptLock(),
    );
    this.toolbar = new Toolbar({
      choose: (chosen) => (this.noteCurrentFile(), this.show(chosen)),
      close: () => this.close(),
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

  async open(file: File): Promise<void> {
    if (file.size > LIMITS.pageCharacters)
      return this.tell(msg('limit.size', { isLog: false, mebibytes: LIMITS.pageCharacters / 2 ** 20 }));
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (isRulesFile(file.name)) this.useRules(file.name, text);
    else this.addText(text, file.name);
  }

  /** Shows a game as a new file. It replaces the current file only if that holds nothing of the user's. */
  add(file: PageFile): void {
    const current = this.noteCurrentFile();
    this.files = withFiles(this.files.toSpliced(this.index, isUntouched(current) ? 1 : 0), [file]);
    this.show(this.files.findIndex((other) => isSameGame(other, file)));
  }

  pasteOutsideEditor(text: string): void {
    if (looksLikePrints(this.editor.game.live.game, text)) void this.controller.receive({ type: 'prints', text });
    else this.addText(text);
  }

  /** Gives whether the files were stored. */
  keep(): boolean {
    this.noteCurrentFile();
    const all = this.memory.keep({ files: this.files, index: this.index });
    if (!all) this.tell(msg('page.notKept'));
    else if (all.length > this.files.length) this.toolbar.showFiles((this.files = all), this.index);
    return all !== undefined;
  }

  private noteCurrentFile(): PageFile {
    return (this.files[this.index] = { ...this.editor.current, prints: this.controller.printsText });
  }

  /** A fumen is converted. The new game keeps the rules that were chosen for the current one. */
  private addText(text: string, name = exampleFile().name): void {
    const conversion = isFumen(text) ? importFumen(text) : undefined;
    if (conversion && isFailure(conversion)) return this.tell(conversion.message);
    if (conversion?.warnings.length) this.tell(msg('common.sentences', { sentences: conversion.warnings }));
    const { rules, rulesFile } = this.editor.current;
    // A fumen opens at its first page.
    const line = conversion?.text.includes('\n// page 2') ? 0 : undefined;
    this.add({ name, text: conversion ? `${conversion.text}\n` : text, rules, rulesFile, line });
  }

  /** The rules go with the current text, which may name them or name none. */
  private useRules(name: string, text: string): void {
    const rules = readNamedRules(name, text);
    if (!isFailure(rules)) {
      if (isExample(this.editor.current.text)) this.start(rules);
      this.editor.change({ rules: name, rulesFile: { name, text } });
    }
    this.controller.showReport(rulesTab(name, rules));
  }

  /** A whole game becomes a file of its own, and so do any lines pasted into the example. Gives whether it did. */
  private pasteInEditor(text: string): boolean {
    const isWhole = isFumen(text) || text.trimStart().startsWith(`{"format"`);
    if (!isWhole && !(isExample(this.editor.current.text) && text.includes('\n'))) return false;
    this.addText(text);
    return true;
  }

  private show(index: number): void {
    const file = this.files[(this.index = index)] ?? exampleFile();
    this.toolbar.showFiles(this.files, index);
    const screenshots = (file.screenshots ?? []).map(({ png, caption }) => screenshotFigure(png, caption));
    this.findings.replaceChildren(printable(file.report ?? ''), ...screenshots);
    document.title = `${oneLine(file.name)} · Mino`;
    this.editor.open(file);
    this.controller.resetReports(file.prints);
    if (file.recording) this.controller.showReport(storedRecordingTab(file.recording));
  }

  private close(): void {
    if (!isUntouched(this.noteCurrentFile()) && !confirm(say(msg('page.confirmClose', this.editor.current)))) return;
    this.files.splice(this.index, 1);
    this.show(Math.max(0, this.index - 1));
  }

  private start(rules: RuleSet): void {
    this.add({
      name: exampleFile().name,
      text: newGameText(rules, say),
      rules: (rules.isJudged ? rules : DEFAULT_RULES).name,
    });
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
    const link = new URL(await fragmentOf(this.editor.current), location.href).href;
    if (link.length > MAX_LINK_LENGTH) this.tell(msg('page.linkTooLong'));
    else if (await copyOrShow(link)) this.tell(msg('page.linkCopied'));
  }

  private switchLanguage(): void {
    const language = document.documentElement.lang === 'ko' ? 'en' : 'ko';
    setLanguage(language);
    keepLanguage(language);
    this.editor.change({});
  }
}
