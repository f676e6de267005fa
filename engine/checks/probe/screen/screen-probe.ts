// Probes a game that has no adapter, and adds how it was read to the report.
import { FailureError, msg, type Message } from '../../../core';
import { paragraph, smallPrint, type Block, type Report } from '../../shared';
import { Advice } from '../advice';
import { areaOf, gradeOf, type ProbeFindingId } from '../finding-kinds';
import type { FaultCheck } from '../judge/lead';
import { probe, type ProbeFinding, type ProbeOptions, type ProbeResult } from '../probe';
import { linesUpTo, UNREADABLE, type Answers, type Connection } from '../protocol';
import { probeReport } from '../report';
import type { ScreenGame } from './screen-game';
import type { ReadSummary, UnreadSummary } from './summary';

/** If more of the trials than this have an unreadable picture, the others cannot be trusted either. */
const MAX_UNREADABLE_SHARE = 0.5;
/** A bot's long game counts as several trials of this length. */
const COMMANDS_A_TRIAL = 40;
/** With a budget of commands, the machine's speed must not decide whether a game is read. */
const UNTIMED_SECONDS = 3600;

/** The game could not be read, so there is no verdict. `seen` says what Mino did see. */
export class UnreadGame extends FailureError {
  /** Scripts read this in JSON, where an adapter's advice has its id. */
  readonly id = 'game-not-read';

  constructor(target: string, seen: readonly Message[]) {
    super('usage', msg('common.sentences', { sentences: [msg('screen.cannotRead'), ...seen] }), target);
  }
}

export interface ScreenResult extends ProbeResult {
  readonly screen: {
    readonly reading: ReadSummary;
    /** How many trials were cut short at a picture that could not be read. */
    readonly unreadTrials: number;
    readonly warnings: readonly Message[];
    /** For each finding, a PNG file in base64. */
    readonly screenshots: readonly (string | undefined)[];
  };
}

class ScreenConnection implements Connection {
  trials = 0;
  unreadTrials = 0;
  private isUnread = false;
  private isFresh = false;

  constructor(private readonly game: ScreenGame) {}

  async exchange(lines: readonly string[], patienceMs: number): Promise<Answers> {
    const answers = await this.game.answer(lines, patienceMs, this.isFresh);
    this.isFresh = false;
    for (const [index, reply] of answers.replies.entries()) {
      if (lines[index]?.startsWith('new')) [this.trials, this.isUnread] = [this.trials + 1, false];
      if (reply === UNREADABLE && !this.isUnread) [this.unreadTrials, this.isUnread] = [this.unreadTrials + 1, true];
    }
    return answers;
  }

  close(): void {
    this.isFresh = true;
  }
}

function whatWasSeen({ failedAt, size, stop }: UnreadSummary): Message[] {
  return [
    ...(size ? [msg('screen.sawField', size)] : []),
    msg('screen.failedAt', { step: failedAt }),
    ...(stop ? [msg('screen.stopped', stop)] : []),
  ];
}

/** A board variable shows what the stack really is, but the falling piece is always known from pictures alone. */
function mayBeDrawing(id: ProbeFindingId, { board }: ReadSummary): boolean {
  if (board !== undefined) return id === 'piece-changes' || id === 'turn-changes-shape';
  return gradeOf(id) === 'fault' && ['movement', 'rotation', 'clearing'].includes(areaOf(id));
}

async function screenshotOf(
  game: ScreenGame,
  { example }: ProbeFinding,
  patienceMs: number,
): Promise<string | undefined> {
  if (!example) return undefined;
  // After a crash or a hang, the last picture is the one before it.
  const { playback, step } = example;
  const lines = linesUpTo(playback, Math.min(step, playback.pictures.length - 1));
  const { stop } = await game.answer(lines, patienceMs, true);
  return stop ? undefined : game.screenshot();
}

export async function probeScreen(target: string, game: ScreenGame, options: ProbeOptions): Promise<ScreenResult> {
  options.onProgress?.(msg('screen.reading'));
  const reading = await game.read(options.budgetCommands === undefined ? options.budgetSeconds : UNTIMED_SECONDS);
  const unread = async (seen: Message[]): Promise<UnreadGame> =>
    new UnreadGame(target, [...seen, ...(await game.warnings())]);
  if ('failedAt' in reading) throw await unread(whatWasSeen(reading));

  const connection = new ScreenConnection(game);
  const isInLogic: FaultCheck = async (id, { playback, step }) =>
    !mayBeDrawing(id, reading) || game.hasConsequence(linesUpTo(playback, step));
  // Advice is about an adapter's mistakes. Here it means that the pictures were misread.
  const result = await probe(connection, { ...options, isInLogic }).catch((error: unknown) => {
    if (!(error instanceof Advice)) throw error;
  });
  const { trials, unreadTrials } = connection;
  // Where keys work only in the air, most trials end for lack of room, and that casts no doubt on the pictures.
  const mostUnread = MAX_UNREADABLE_SHARE * Math.max(trials, (result?.commands ?? 0) / COMMANDS_A_TRIAL);
  if (!result || (unreadTrials > mostUnread && !reading.movesOnlyInAir))
    throw await unread(whatWasSeen({ failedAt: 'play', size: { width: reading.width, height: reading.height } }));
  const screenshots: (string | undefined)[] = [];
  for (const finding of result.findings)
    screenshots.push(await screenshotOf(game, finding, options.timeoutSeconds * 1000));
  return { ...result, screen: { reading, unreadTrials, warnings: await game.warnings(), screenshots } };
}

export function screenReport(target: string, result: ScreenResult): Report<ProbeFindingId> {
  const [report, { screen }] = [probeReport(target, result), result];
  const { reading, unreadTrials, warnings, screenshots } = screen;
  const { board, score, crashingKey } = reading;
  const findings = report.findings.map((finding, index) => {
    const png = screenshots[index];
    const shown: Block[] = png === undefined ? [] : [{ kind: 'screenshot', caption: msg('screen.screenshot'), png }];
    return { ...finding, body: [...finding.body, ...shown] };
  });
  const how = [
    msg('screen.read', reading),
    board === undefined ? msg('screen.noBoard') : msg('screen.board', { board, score }),
  ];
  const limits = [
    msg('screen.notTried', { hasScore: score !== undefined }),
    ...(reading.movesOnlyInAir ? [msg('screen.onlyInAir')] : []),
    ...(unreadTrials > 0 ? [msg('screen.unreadTrials', { trials: unreadTrials })] : []),
  ];
  return {
    ...report,
    findings,
    body: [...report.body, ...how.map(paragraph), ...limits.map(smallPrint)],
    warnings: [...report.warnings, ...warnings, ...(crashingKey ? [msg('screen.crashingKey', crashingKey)] : [])],
  };
}
