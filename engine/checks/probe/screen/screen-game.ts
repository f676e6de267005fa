import type { Message } from '../../../core';
import type { Answers } from '../protocol';
import { stopOf, type GameDriver } from './driver';
import { readGame } from './read-game';
import { ScreenAdapter } from './screen-adapter';
import { summaryOfReading, type ReadSummary, type UnreadSummary } from './summary';

/** A game that is played by its screen. A page's runs inside the browser, and the others run in Mino's own process. */
export interface ScreenGame {
  /** Call it once, before the rest. */
  read(budgetSeconds: number): Promise<ReadSummary | UnreadSummary>;
  /** `isFresh` asks for restarts that take no short cut, to confirm a result. */
  answer(lines: readonly string[], patienceMs: number, isFresh: boolean): Promise<Answers>;
  /** Whether what the last of these lines seemed to do wrong changes how the game goes on. */
  hasConsequence(lines: readonly string[]): Promise<boolean>;
  /** A PNG file in base64 of the game at its last reply, if this kind of game has one. */
  screenshot(): Promise<string | undefined>;
  /** What the user should know whatever the result, such as a script that could not be loaded. */
  warnings(): Promise<Message[]>;
}

/** Reads a game through its driver, and then answers the probe. */
export class DrivenGame {
  private adapter: ScreenAdapter | undefined;

  constructor(private readonly driver: GameDriver) {}

  async read(budgetSeconds: number): Promise<ReadSummary | UnreadSummary> {
    const result = await readGame(this.driver, budgetSeconds);
    if (!('failedAt' in result)) this.adapter = new ScreenAdapter(this.driver, result);
    return summaryOfReading(result);
  }

  /** `replies` grows as the lines are answered, so it has those from before a hang. */
  async play(lines: readonly string[], replies: string[] = []): Promise<Answers> {
    const { adapter } = this;
    if (!adapter) throw new Error('The game has not been read.');
    try {
      await adapter.answer(lines, replies);
      return { replies };
    } catch (error) {
      return { replies, stop: stopOf(error) };
    }
  }

  /** False if the game stops first, since that shows nothing either way. */
  async hasConsequence(lines: readonly string[]): Promise<boolean> {
    return (await this.adapter?.hasConsequence(lines).catch((error: unknown) => void stopOf(error))) ?? false;
  }

  async showLastReply(): Promise<void> {
    await this.adapter?.showLastReply();
  }
}
