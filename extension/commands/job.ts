// Runs a check of the user's program in the background, with progress, Cancel and Try Again.
import * as vscode from 'vscode';
import { caught, msg, type FailureError, type Message } from '../../engine/core';
import { troubleTab, type Action, type ReportTab } from '../../engine/editor';
import type { BoardPanel } from '../board/board';
import { notificationText } from '../words';

export interface JobControls {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Message) => void;
  /** Shows what is known so far, while the job goes on. */
  readonly show: (tab: ReportTab) => void;
}

export interface Job {
  /** The name of its tab in the panel. */
  readonly tab: Message;
  /** The tab's title while the job runs. */
  readonly running: Message;
  readonly run: (controls: JobControls) => Promise<ReportTab>;
  /** Buttons to offer at the end, whatever the result. */
  readonly otherActions?: readonly Action[];
  /** Replaces the usual tab for a job that could not be done. */
  readonly explain?: (error: FailureError) => ReportTab | undefined;
}

/** The panel has one tab for a report, so a new job stops the one that is running. */
let current: AbortController | undefined;
let jobCount = 0;

export async function runJob(board: BoardPanel, job: Job): Promise<void> {
  current?.abort();
  const controller = (current = new AbortController());
  const { tab } = job;
  const { signal } = controller;
  const cancel = (): void => controller.abort();
  const subject = `job ${++jobCount}`;
  const cancelAction = { label: msg('panel.cancel'), run: cancel };
  board.showReport({ tab, subject, title: job.running, actions: [cancelAction] });
  let soFar: ReportTab | undefined;
  const show = (partial: ReportTab): void => {
    soFar = partial;
    board.controller.reviseReport({ ...partial, subject, actions: [...(partial.actions ?? []), cancelAction] });
  };

  const options = { location: vscode.ProgressLocation.Notification, title: 'Mino', cancellable: true };
  const result = await vscode.window.withProgress(options, (progress, token) => {
    token.onCancellationRequested(cancel);
    const onProgress = (message: Message): void => progress.report({ message: notificationText(message) });
    return job.run({ signal, onProgress, show }).catch((error: unknown): ReportTab => {
      if (signal.aborted) return soFar ?? { tab, title: msg('panel.cancelled') };
      return job.explain?.(caught(error)) ?? troubleTab(tab, caught(error));
    });
  });
  if (current !== controller) return;
  const again = { label: msg('panel.tryAgain'), run: () => runJob(board, job) };
  const final = { ...result, subject, actions: [...(result.actions ?? []), again, ...(job.otherActions ?? [])] };
  // The user may already be reading the result, or have moved on to the debugger.
  if (soFar) board.controller.reviseReport(final);
  else board.showReport(final);
}
