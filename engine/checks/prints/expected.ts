// The right boards, at every moment at which a program might print them.
import type { Grid, Scene, Tile } from '../../core';
import type { GameEvent, RuleSet, Step } from '../../game';
import { EMPTY, TILE, trimmed, type Floor, type Picture } from '../shared';

export interface BoardShape {
  /** As Mino draws it. */
  readonly grid: Grid;
  readonly floor: Floor;
  readonly lanes: number;
  /** The number of dark or visible lines, which every print must have. The other lines are optional. */
  readonly coreLines: number;
  readonly lines: number;
}

/**
 * The stages of a drop, in order. A print statement that has shown one stage is never expected to show an earlier one.
 */
export const STAGE = { moving: 0, landed: 1, emptied: 2, fallen: 3, chained: 4, overflowed: 5, settled: 6 } as const;

export interface Moment {
  readonly picture: Picture;
  readonly stage: number;
}

/** The part of a game between two runs of the same print statement: one drop, or one step. */
export interface PrintInterval {
  readonly drop: number;
  readonly steps: number;
  /** The boards during the interval. There is at least one, and the next interval starts from the last. */
  readonly moments: readonly Moment[];
}

const DRAWN = ['stack', 'active', 'ghost'] as const;

/** One board through the whole game, as one kind of program would print it. */
export interface Expected {
  readonly shape: BoardShape;
  /** What the pictures include: the stack only, the active piece too, or its ghost as well. */
  readonly drawn: (typeof DRAWN)[number];
  readonly every: 'drop' | 'step';
  /** The board before the first interval. */
  readonly start: Picture;
  readonly intervals: readonly PrintInterval[];
}

export function finalPictureOf({ moments }: PrintInterval): Picture {
  return moments.at(-1)?.picture ?? '';
}

/** True if no line is cleared or pushed out, so that the board is final as soon as the block lands. */
export function clearsNothing({ moments }: PrintInterval): boolean {
  return moments.every(({ stage }) => stage <= STAGE.landed);
}

function shapesOf({ vocabulary, presenter, initial }: RuleSet): BoardShape[] {
  return vocabulary.boards.flatMap(({ word, width, height }) => {
    const grid = presenter.draw(initial).grids.find(({ name }) => name === word);
    if (!grid) return [];
    const { zone, upward } = grid;
    const floor = zone?.axis === 'column' ? 'right' : 'bottom';
    const [lanes, lines] = floor === 'right' ? [height, width] : [width, height];
    const coreLines = !zone ? lines : upward ? zone.first : lines - 1 - zone.last;
    return [{ grid, floor, lanes, lines, coreLines }];
  });
}

function pictureOf(
  { tiles }: Scene,
  { grid, floor, lanes, lines }: BoardShape,
  roles: readonly Tile['role'][],
): Picture {
  const cells: string[] = [];
  for (const { grid: name, role, row, column } of tiles) {
    if (name !== grid.name || !roles.includes(role)) continue;
    const at =
      floor === 'right' ? (lines - 1 - column) * lanes + row : (grid.upward ? row : lines - 1 - row) * lanes + column;
    while (cells.length < at) cells.push(EMPTY);
    cells[at] = TILE;
  }
  return cells.join('');
}

function withFullLinesEmptied(picture: Picture, lanes: number): Picture {
  const lines = picture.match(new RegExp(`.{1,${lanes}}`, 'g')) ?? [];
  return trimmed(lines.map((line) => (line === TILE.repeat(lanes) ? EMPTY.repeat(lanes) : line)).join(''));
}

function isLanding({ type }: GameEvent): boolean {
  return type === 'landed' || type === 'locked';
}

/** True for a step that sets up the game before the program starts. The program prints nothing for it. */
function isSetUp({ command: { type } }: Step): boolean {
  return type === 'queue' || type === 'seed' || type === 'board';
}

/** Collects the moments of one board while the game's events are replayed. */
class MomentCollector {
  readonly bySteps: PrintInterval[] = [];
  readonly byDrops: PrintInterval[] = [];
  start: Picture = '';
  private picture: Picture = '';
  private stage: number = STAGE.moving;
  private ofStep: Moment[] = [];
  private ofDrop: Moment[] = [];

  constructor(
    readonly shape: BoardShape,
    readonly drawn: Expected['drawn'],
    private readonly roles = DRAWN.slice(0, DRAWN.indexOf(drawn) + 1),
  ) {}

  onEvent(event: GameEvent, scene: Scene): void {
    const picture = pictureOf(scene, this.shape, this.roles);
    if (isLanding(event)) this.stage = STAGE.landed;
    if (picture === this.picture) return;
    if (event.type === 'cleared' && this.stage < STAGE.emptied) {
      // The tetromino rules empty the rows and close the gap in one event, where a program may take two.
      const emptied = withFullLinesEmptied(this.picture, this.shape.lanes);
      this.ofStep.push({ picture: emptied, stage: STAGE.emptied });
      this.stage = STAGE.fallen;
      this.picture = emptied;
      if (picture === emptied) return;
    } else if (event.type === 'cleared') this.stage = STAGE.chained;
    else if (event.type === 'overflowed') this.stage = STAGE.overflowed;
    else if (this.stage === STAGE.overflowed) this.stage = STAGE.settled;
    this.picture = picture;
    this.ofStep.push({ picture, stage: this.stage });
  }

  endStep(step: Step, drop: number, steps: number, endsDrop: boolean): void {
    const { picture, stage } = this;
    const moments = this.ofStep.length > 0 ? this.ofStep : [{ picture, stage }];
    if (!isSetUp(step)) {
      this.bySteps.push({ drop, steps, moments });
      this.ofDrop.push(...this.ofStep);
    } else if (this.bySteps.length === 0) this.start = picture;
    if (endsDrop) {
      this.byDrops.push({ drop, steps, moments: this.ofDrop.length > 0 ? this.ofDrop : moments });
      this.ofDrop = [];
    }
    this.ofStep = [];
    this.stage = STAGE.moving;
  }
}

export interface ExpectedGame {
  readonly boards: readonly Expected[];
  readonly drops: number;
  /** What a judge expects to be printed last, if the rules are a judge's. */
  readonly answer?: readonly (number | string)[];
}

export function expectedOf(rules: RuleSet, steps: readonly Step[]): ExpectedGame {
  const hasActivePiece = steps.some(({ events }) => events.some(({ type }) => type === 'spawned'));
  const collectors = shapesOf(rules).flatMap((shape) =>
    DRAWN.slice(0, hasActivePiece ? undefined : 1).map((drawn) => new MomentCollector(shape, drawn)),
  );
  const state = rules.copy(rules.initial);
  let drop = 1;
  steps.forEach((step, index) => {
    for (const event of step.events) {
      rules.evolve(state, event);
      const scene = rules.presenter.draw(state);
      for (const collector of collectors) collector.onEvent(event, scene);
    }
    const endsDrop = step.events.some(isLanding);
    for (const collector of collectors) collector.endStep(step, drop, index + 1, endsDrop);
    if (endsDrop) drop++;
  });
  const boards = collectors.flatMap(({ shape, drawn, start, byDrops, bySteps }): Expected[] => {
    const everyDrop: Expected = { shape, drawn, start, every: 'drop', intervals: byDrops };
    return bySteps.length > byDrops.length
      ? [everyDrop, { ...everyDrop, every: 'step', intervals: bySteps }]
      : [everyDrop];
  });
  const answer = rules.isJudged ? rules.vocabulary.measures.map(({ read }) => read(state)) : undefined;
  return { boards, drops: drop - 1, answer };
}
