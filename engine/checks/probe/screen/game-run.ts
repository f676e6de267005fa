import type { Chance, GameDriver, GameInput, Sight, Watched } from './driver';

interface Entry {
  readonly input: GameInput;
  readonly chance: Chance;
  readonly sight: Sight;
}

/** One game from its start. It can look ahead and then go back, since the same inputs always give the same game. */
export class GameRun {
  /** How many inputs of the log count as played. The real game is always at the end of the log. */
  position = 0;
  private log: Entry[] = [];

  private constructor(
    private readonly driver: GameDriver,
    private readonly seed: number,
    private readonly chance: Chance,
    private readonly watched: Watched,
    /** How many random numbers the game has drawn. */
    public draws: number,
  ) {}

  static async start(driver: GameDriver, seed: number, chance: Chance, watched: Watched): Promise<GameRun> {
    return new GameRun(driver, seed, chance, watched, await driver.restart(seed, chance));
  }

  /** `rest` is the random number to give once those for the start are used up. */
  async act(input: GameInput, rest: number | undefined, watched = this.watched): Promise<Sight> {
    const ahead = this.log[this.position];
    if (ahead && ahead.chance.rest === rest && JSON.stringify(ahead.input) === JSON.stringify(input)) {
      this.position++;
      return ahead.sight;
    }
    await this.dropLookahead();
    const chance = { first: this.chance.first.slice(this.draws), rest };
    const sight = await this.driver.act(input, chance, watched);
    this.draws += sight.draws;
    this.position = this.log.push({ input, chance, sight });
    return sight;
  }

  /** Brings the real game back to `position`, by playing it again from its start. */
  async dropLookahead(): Promise<void> {
    if (this.position === this.log.length) return;
    this.log = this.log.slice(0, this.position);
    this.draws = await this.driver.restart(this.seed, this.chance);
    for (const { input, chance } of this.log) this.draws += (await this.driver.act(input, chance, {})).draws;
  }
}
