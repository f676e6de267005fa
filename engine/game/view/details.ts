// What a diagnostic has to say beyond its message, as plain text.
import {
  msg,
  padEnd,
  widthOf,
  type Comparison,
  type Diagnostic,
  type Note,
  type Observation,
  type Say,
  type Scene,
} from '../../core';
import { compacted } from './compact';
import { sceneLines, sideBySide } from './text';

export interface TextColumn {
  readonly title: string;
  readonly lines: readonly string[];
}

export function noteLines(notes: readonly Note[], say: Say): string[] {
  const labels = notes.map(({ label }) => (label ? `${say(label)}  ` : ''));
  const width = Math.max(0, ...labels.map(widthOf));
  return notes.map(
    ({ text, isDetail }, index) => padEnd(labels[index] ?? '', width) + (isDetail ? '  ' : '') + say(text),
  );
}

function observationLines({ measures = {}, boards = {} }: Observation): string[] {
  return [
    ...Object.entries(measures).map(([word, value]) => `${word} ${value}`),
    ...Object.values(boards).flatMap((rows) => rows.map((row) => `|${row}|`)),
  ];
}

/** What was expected, and what was found. */
export function sidesOf(comparison: Comparison, say: Say): [TextColumn, TextColumn] {
  return comparison.kind === 'scenes'
    ? [
        { title: say(msg('log.expected')), lines: sceneLines(comparison.expected, say) },
        { title: say(msg('log.recorded')), lines: sceneLines(comparison.recorded, say) },
      ]
    : [
        { title: say(msg('check.expected')), lines: observationLines(comparison.expected) },
        { title: say(msg('check.actual')), lines: observationLines(comparison.actual) },
      ];
}

function nearestLines(nearest: Scene, say: Say): string[] {
  const [board] = compacted(nearest, nearest);
  return [...sceneLines({ ...board, facts: [] }, say).filter((line) => line !== ''), say(msg('reach.signs'))];
}

export function detailLines({ notes = [], comparison, nearest }: Diagnostic, say: Say): string[] {
  if (nearest) return nearestLines(nearest, say);
  // A comparison of two values needs no picture, since the message has both.
  if (!comparison || (comparison.kind === 'observations' && comparison.cells.length === 0))
    return noteLines(notes, say);
  const [left, right] = sidesOf(comparison, say);
  return [...noteLines(notes, say), ...sideBySide([left.title, ...left.lines], [right.title, ...right.lines])];
}
