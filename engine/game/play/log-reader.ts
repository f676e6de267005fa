import equal from 'fast-deep-equal';
import * as v from 'valibot';
import { isFailure, isRefusal, msg, spanOn, type Message, type Span } from '../../core';
import { findControlCharacter } from '../language/controls';
import { HEADER_EXAMPLE, readHeader } from '../log/header';
import { describeIssues } from '../log/issues';
import { lineSchemas } from '../log/lines';
import { decodeCommand, decodeEvent, encodeEvent, encodeSeal } from '../log/v1/codec';
import type { LineSchemas } from '../log/v1/schema';
import { divergence, type Divergence } from './divergence';
import type { Playthrough } from './playthrough';

interface Line {
  readonly span: Span;
  readonly quote: string;
}

export interface LogProgress {
  /** Known once the header has been read. */
  schemas: LineSchemas | undefined;
  /** Nothing is read after a damaged line, because no later state could be trusted. */
  stage: 'reading' | 'sealed' | 'damaged';
  /** Only the first step that differs is reported, since the rest follow from it. */
  hasDiverged: boolean;
  /** A line that is not JSON. If it is the last line, the log was cut off. Otherwise the log is damaged. */
  unreadable: Line | undefined;
  last: Line;
}

export function startOfLog(): LogProgress {
  const last = { span: spanOn(0, 0, 0), quote: '' };
  return { schemas: undefined, stage: 'reading', hasDiverged: false, unreadable: undefined, last };
}

const MERGE_MARKER = /^(<{7}|={7}|>{7}|\|{7})/;

/** Applies a log's recorded events one line at a time, and checks each step against the rules. */
export class LogReader {
  private readonly progress: LogProgress;

  constructor(
    private readonly game: Playthrough,
    progress: Readonly<LogProgress>,
  ) {
    this.progress = { ...progress };
  }

  save(): Readonly<LogProgress> {
    return { ...this.progress };
  }

  line(quote: string, lineNumber: number): void {
    const { progress } = this;
    const content = quote.trim();
    if (content === '' || progress.stage === 'damaged') return;
    if (progress.unreadable) return this.damage(msg('log.notJson'), progress.unreadable);

    progress.last = { span: spanOn(lineNumber, 0, quote.length), quote };
    const json = parseJson(content);
    const hidden = json === undefined ? findControlCharacter(content) : undefined;
    if (hidden) this.report({ severity: 'error', code: 'not-text', message: hidden.message });
    else if (json === undefined && MERGE_MARKER.test(content)) this.damage(msg('log.conflict'));
    else if (progress.stage === 'sealed') this.damage(msg('log.afterSeal'));
    else if (!progress.schemas) this.header(json);
    else if (json === undefined) progress.unreadable = progress.last;
    else if (typeof json === 'object' && json !== null && 'end' in json) this.seal(json, progress.schemas);
    else this.step(json, progress.schemas);
  }

  end(): void {
    const { stage, schemas, unreadable } = this.progress;
    if (stage !== 'reading') return;
    if (!schemas) return this.damage(msg('log.empty', { example: HEADER_EXAMPLE }));
    const message = msg('log.unfinished', { isTorn: unreadable !== undefined, steps: this.game.projector.length });
    this.report({ severity: 'failure', code: unreadable ? 'log-torn' : 'log-unsealed', message });
  }

  private header(json: unknown): void {
    const rules = readHeader(json, this.progress.last.quote.length);
    if (isFailure(rules)) return this.report({ severity: 'error', ...rules });
    this.progress.schemas = lineSchemas(rules);
    this.game.begin(rules);
  }

  private step(json: unknown, schemas: LineSchemas): void {
    const { game, progress } = this;
    const { projector } = game;
    const line = v.safeParse(schemas.uncheckedStep, json);
    if (!line.success) return this.damage(msg('log.badStep', { issue: describeIssues(line.issues) }));
    const command = decodeCommand(line.output.command);
    const decided = projector.decide(command);
    // Skip validation, which is most of the cost of reading, if the events equal those that the rules give.
    if (!isRefusal(decided) && equal(decided.map(encodeEvent), line.output.events))
      return game.step(command, decided, progress.last.span);

    const recorded = v.safeParse(schemas.step, json);
    if (!recorded.success) return this.damage(msg('log.badStep', { issue: describeIssues(recorded.issues) }));
    const events = recorded.output.events.map(decodeEvent);
    if (!progress.hasDiverged)
      this.report(divergence(projector.rules, projector.state(), projector.length + 1, { command, events }, decided));
    progress.hasDiverged = true;
    game.step(command, events, progress.last.span);
  }

  private seal(json: unknown, schemas: LineSchemas): void {
    const { projector } = this.game;
    const line = v.safeParse(schemas.seal, json);
    if (!line.success) return this.damage(msg('log.badSeal', { issue: describeIssues(line.issues) }));
    this.progress.stage = 'sealed';
    const [ours, theirs] = [
      encodeSeal(projector.length, projector.rules.summarize(projector.state())),
      line.output.end,
    ];
    const key = Object.keys({ ...ours, ...theirs }).find((name) => !equal(ours[name], theirs[name]));
    if (key === undefined || this.progress.hasDiverged) return;
    const [folded, recorded] = [ours[key], theirs[key]].map((value) =>
      value === undefined ? value : shortJson(value),
    );
    const message = msg('log.sealDiffers', { key: shortJson(key), recorded, folded });
    this.report({ severity: 'failure', code: 'seal-differs', message });
  }

  private damage(message: Message, line?: Line): void {
    this.report({ severity: 'error', code: 'log-damaged', message }, line);
  }

  private report(problem: Divergence, line = this.progress.last): void {
    if (problem.severity === 'error') this.progress.stage = 'damaged';
    this.game.report({ ...problem, ...line });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON for a message. It is truncated, since a damaged line can be nested too deeply to stringify. */
function shortJson(value: unknown): string {
  let budget = 60;
  return JSON.stringify(value, (_, part: unknown) => (budget-- > 0 ? part : '…')).slice(0, 120);
}
