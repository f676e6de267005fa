import type { Scene } from '../../core/scene';
import { msg, type Message } from '../../core/messages/message';

export interface Figure {
  readonly title: Message;
  readonly scene: Scene;
}

/** Pictures that belong together, such as "yours" beside "right". */
export interface ReportPage {
  readonly heading: Message;
  readonly figures: readonly Figure[];
}

interface ReportText {
  /** Short, since it is also the name of the report's tab. */
  readonly tab: Message;
  readonly title: Message;
  readonly outcome?: 'passed' | 'failed';
  readonly paragraphs: readonly Message[];
  /** Shown as it is, in fixed-width type: a program's output, say. */
  readonly text?: string;
  /** The small print, which goes last. */
  readonly notes?: readonly Message[];
  /** Whether it changes as the user watches. Then its words go under its pictures, so that those hold still. */
  readonly isLive?: boolean;
  /** Whether its pictures are of a moment that has passed. */
  readonly isStale?: boolean;
  /** Whether none of its actions is the next thing to do. Otherwise the first is. */
  readonly isQuiet?: boolean;
}

/** A result that stands in the panel, in a tab beside the game, until it is closed or replaced. */
export interface Report extends ReportText {
  /** What it is about, if it is to be revised when that changes. */
  readonly subject?: string;
  /** Each page is made when it is turned to, so there may be thousands. `first` is the one to open at. */
  readonly pages?: { readonly count: number; readonly first: number; readonly at: (index: number) => ReportPage };
  readonly actions?: readonly { readonly label: Message; readonly run: () => unknown }[];
}

export interface ReportView extends ReportText {
  readonly kind: 'report';
  readonly page?: ReportPage & { readonly index: number; readonly count: number };
  readonly actions: readonly Message[];
}

export function reportView({ pages, actions = [], ...text }: Report, wanted = pages?.first ?? 0): ReportView {
  const index = Math.max(0, Math.min(wanted, (pages?.count ?? 0) - 1));
  const page = pages?.count ? { ...pages.at(index), index, count: pages.count } : undefined;
  return { ...text, kind: 'report', page, actions: actions.map(({ label }) => label) };
}

export function yoursBesideRight(
  heading: Message,
  { yours, right }: Readonly<Record<'yours' | 'right', Scene>>,
): ReportPage {
  const figures = [
    { title: msg('prints.yours'), scene: yours },
    { title: msg('prints.right'), scene: right },
  ];
  return { heading, figures };
}
