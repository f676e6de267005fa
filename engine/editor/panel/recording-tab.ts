// The panel's tab while the debugger steps through a recorded solution.
import { onePage, smallPrint, type Page } from '../../checks/shared';
import {
  dropAt,
  isRightThroughout,
  lastWriteOf,
  pageAtStep,
  verdictOfRecording,
  type Recording,
} from '../../checks/solution';
import { msg, type Message } from '../../core';
import { PageFile } from '../services/page-data';
import type { Action, ReportTab } from './report';

/** `seek` moves the debugger to another step. */
export function recordingTab(recording: Recording, step: number, seek: (step: number) => void): ReportTab {
  const { drops, source } = recording;
  const index = drops.findIndex((drop) => drop === dropAt(recording, step));
  const toDrop = (label: Message, to: number): Action => ({
    label,
    run: () => seek(drops[Math.max(to, 0)]?.start ?? Infinity),
  });
  return {
    tab: msg('recording.tab'),
    target: source.file,
    title: verdictOfRecording(recording),
    outcome: isRightThroughout(recording) ? 'passed' : 'failed',
    isQuiet: true,
    actions: [toDrop(msg('recording.previousDrop'), index - 1), toDrop(msg('recording.nextDrop'), index + 1)],
    body: [onePage(pageAtStep(recording, step)), smallPrint(msg('recording.clickTile'))],
    onTile: (place) => seek(lastWriteOf(recording, place, step) ?? step),
  };
}

/** The tab for a recording that `--reporter html` stored in a page. */
export function storedRecordingTab({ source, first, pages }: NonNullable<PageFile['recording']>): ReportTab {
  const tab = msg('recording.tab');
  const at = (index: number): Page => pages[index] ?? { heading: tab, figures: [] };
  return { tab, title: tab, body: [{ kind: 'pages', count: pages.length, highlights: [first], at, source }] };
}
