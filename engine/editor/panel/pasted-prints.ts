// Keeps the report on pasted prints up to date as the game is edited, or as the panel moves to another file.
import { msg } from '../../core';
import type { GameDocument } from '../../game';
import type { PanelFile } from './host';
import { printsTab } from './prints-tab';
import type { ReportTab } from './report';
import type { PanelState } from './state';

/** What a program printed for the game in one file, and its latest comparison with that game. */
export class PastedPrints {
  report: ReportTab = { tab: msg('panel.printsTab'), title: msg('panel.printsTab') };
  private document: GameDocument | undefined;
  private version = 0;

  constructor(
    readonly text: string,
    readonly fileId: string,
  ) {}

  isShownIn({ report }: PanelState<PanelFile>): boolean {
    return report?.content === this.report;
  }

  /** Shows the report's tab only beside its own file. A comparison is slow, so it is redone only while in front. */
  async update(state: PanelState<PanelFile>): Promise<void> {
    const file = state.target?.file;
    if (file?.id !== this.fileId) {
      if (this.isShownIn(state)) state.report = undefined;
      return;
    }
    state.report ??= { content: this.report, isInFront: false };
    const isInFront = (): boolean => this.isShownIn(state) && state.report?.isInFront === true;
    if (!isInFront()) return;
    const document = await file.through();
    if (!isInFront() || !document.isComplete) return;
    if (document === this.document && document.version === this.version) return;
    this.document = document;
    this.version = document.version;
    this.report = printsTab(file.name, document, this.text);
    state.report = { content: this.report, isInFront: true };
  }
}
