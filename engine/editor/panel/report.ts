// A report as a tab of the panel, and the plain data that is posted to draw it.
import {
  outcomeOf,
  paragraph,
  type Block,
  type Finding,
  type Grade,
  type Outcome,
  type Page,
  type Report,
  type Screenshot,
  type TextBlock,
} from '../../checks/shared';
import { msg, verbatim, type FailureError, type Message, type Place } from '../../core';

export interface Action {
  readonly label: Message;
  readonly run: () => unknown;
}

interface TabHead {
  /** The name on the tab, so it is short. */
  readonly tab: Message;
  /** The file or command that was checked. */
  readonly target?: string;
  readonly title: Message;
  readonly outcome?: Outcome;
  /** Whether the tab changes while the user watches it. A screen reader then announces each change. */
  readonly isLive?: boolean;
  /** Whether its figures show a moment that has passed. */
  readonly isStale?: boolean;
  /** Whether no action is the obvious next step. Otherwise the first one is highlighted. */
  readonly isQuiet?: boolean;
}

/** What stands in a tab beside the game, until it is closed or replaced. */
export interface ReportTab extends TabHead {
  /** Identifies what the tab is about, so that it can be revised when that changes. */
  readonly subject?: string;
  readonly findings?: readonly (Finding & { readonly actions?: readonly Action[] })[];
  readonly body?: readonly Block[];
  readonly actions?: readonly Action[];
  /** Called when the user clicks a tile in one of the figures. */
  readonly onTile?: (place: Place) => void;
}

export interface PageView extends Page {
  readonly kind: 'page';
  readonly index: number;
  readonly count: number;
  readonly source?: string;
}

export type BlockView = TextBlock | Screenshot | PageView;

/** `index` is the action's place in `actionsOf`. */
export interface ActionView {
  readonly label: Message;
  readonly index: number;
}

export interface SectionView {
  readonly heading?: { readonly text: Message; readonly grade: Grade };
  readonly blocks: readonly BlockView[];
  readonly actions: readonly ActionView[];
}

export interface ReportView extends TabHead {
  readonly kind: 'report';
  readonly hasTileLinks: boolean;
  readonly actions: readonly ActionView[];
  readonly sections: readonly SectionView[];
}

/** `actionsFor` gives the buttons that go under the finding with an index. */
export function tabOf(
  tab: Message,
  { target, title, findings, body, warnings }: Report,
  actionsFor: (index: number) => readonly Action[] = () => [],
): ReportTab {
  return {
    tab,
    target,
    title,
    outcome: outcomeOf(findings),
    findings: findings.map((finding, index) => ({ ...finding, actions: actionsFor(index) })),
    body: [...warnings.map(paragraph), ...body],
  };
}

/** For a check that could not start, such as one whose source does not compile. */
export function troubleTab(tab: Message, { subject, failure, output }: FailureError): ReportTab {
  const title = msg('common.titled', { title: verbatim(subject), text: failure.message });
  return {
    tab,
    title,
    outcome: 'error',
    body: output.length > 0 ? [{ kind: 'verbatim', text: output.join('\n') }] : [],
  };
}

/** The tab's own actions, and then those of each finding. */
export function actionsOf({ actions = [], findings = [] }: ReportTab): Action[] {
  return [...actions, ...findings.flatMap((finding) => finding.actions ?? [])];
}

/** `wanted` is the page that the user has turned to. A report has at most one block of several pages. */
function blockView(block: Block, wanted: number | undefined): BlockView[] {
  if (block.kind !== 'pages') return [block];
  const { count, highlights, at, source } = block;
  const index = Math.max(0, Math.min(wanted ?? highlights[0] ?? 0, count - 1));
  return count === 0 ? [] : [{ ...at(index), kind: 'page', index, count, source }];
}

export function reportView(content: ReportTab, page?: number): ReportView {
  const { findings = [], body = [], actions, onTile, ...head } = content;
  const all = actionsOf(content);
  const buttons = (own: readonly Action[] = []): ActionView[] =>
    own.map((action) => ({ label: action.label, index: all.indexOf(action) }));
  const blocks = (own: readonly Block[]): BlockView[] => own.flatMap((block) => blockView(block, page));
  const sections = findings.map((finding): SectionView => ({
    heading: finding.title === head.title ? undefined : { text: finding.title, grade: finding.grade },
    blocks: blocks(finding.body),
    actions: buttons(finding.actions),
  }));
  return {
    ...head,
    kind: 'report',
    hasTileLinks: onTile !== undefined,
    actions: buttons(actions),
    sections: [...sections, { blocks: blocks(body), actions: [] }],
  };
}
