// Draws a report, such as a hunt's, in the panel.
import { printable } from '../../../engine/core';
import type { ActionView, BlockView, PageView, ReportView, SectionView } from '../../../engine/editor';
import { button, create, screenshotFigure, setChildren, setText } from '../dom';
import { say } from '../words';
import { PageBox } from './page-box';
import type { Send } from './port';

function diffLine(line: string): HTMLElement {
  return create(line.startsWith('+') ? 'ins' : 'del', '', printable(line));
}

export class ReportPane {
  private readonly target = create('p', '#report-target.small-print');
  private readonly title = create('h1');
  private readonly actions = create('div', '#report-actions.actions');
  private readonly sections = create('div', '#report-sections');
  readonly root = create('main', '#report', this.target, this.title, this.actions, this.sections);
  /** Kept from one view to the next, so that a scrubber is not replaced while it is dragged. */
  private boxes: PageBox[] = [];

  constructor(private readonly send: Send) {}

  show(view: ReportView): void {
    const {
      target = '',
      title,
      outcome = '',
      actions,
      sections,
      isLive = false,
      isStale = false,
      isQuiet = false,
    } = view;
    setText(this.target, printable(target));
    this.root.classList.toggle('live', isLive);
    this.root.classList.toggle('stale', isStale);
    this.root.classList.toggle('tile-links', view.hasTileLinks);
    this.title.ariaLive = isLive ? 'polite' : null;
    this.title.className = outcome === 'error' ? 'failed' : outcome;
    setText(this.title, say(title));
    setChildren(this.actions, [actions, isQuiet], () => this.buttons(actions, !isQuiet));

    const pages = sections.flatMap(({ blocks }) => blocks.filter((block) => block.kind === 'page'));
    this.boxes = pages.map((_, at) => this.boxes[at] ?? new PageBox(this.send));
    const withoutPages = sections.map((section) => ({
      ...section,
      blocks: section.blocks.map((block) => (block.kind === 'page' ? block.kind : block)),
    }));
    setChildren(this.sections, withoutPages, () => sections.map((section) => this.section(section, pages)));
    pages.forEach((page, at) => this.boxes[at]?.show(page));
    this.arrange();
  }

  arrange(): void {
    for (const box of this.boxes) box.arrange();
  }

  private buttons(actions: readonly ActionView[], isFirstPrimary: boolean): HTMLElement[] {
    return actions.map(({ label, index }, at) =>
      button(
        at === 0 && isFirstPrimary ? '.primary' : '.secondary',
        () => this.send({ type: 'reportAction', index }),
        say(label),
      ),
    );
  }

  private section({ heading, blocks, actions }: SectionView, pages: readonly PageView[]): HTMLElement {
    return create(
      'section',
      heading ? `.finding.${heading.grade}` : '',
      ...(heading ? [create('h2', '', say(heading.text))] : []),
      ...blocks.map((block) => this.block(block, pages)),
      ...(actions.length > 0 ? [create('div', '.actions', ...this.buttons(actions, false))] : []),
    );
  }

  private block(block: BlockView, pages: readonly PageView[]): Node | string {
    switch (block.kind) {
      case 'paragraph':
        return create('p', block.isFaint ? '.small-print' : '', say(block.text));
      case 'verbatim':
        return create('pre', '', ...(block.isDiff ? block.text.split('\n').map(diffLine) : [printable(block.text)]));
      case 'screenshot':
        return screenshotFigure(block.png, say(block.caption));
      case 'table':
        return create(
          'dl',
          '',
          ...block.rows.flatMap(({ label, text, isCode, isDetail }) => [
            create('dt', '', label ? say(label) : ''),
            ' ',
            create('dd', isCode ? '.code' : isDetail ? '.small-print' : '', say(text)),
            ' ',
          ]),
        );
      case 'page':
        return this.boxes[pages.indexOf(block)]?.root ?? '';
    }
  }
}
