import { msg, type Grid } from '../../../engine/core';
import {
  covers,
  middleOf,
  nextSpin,
  restBeside,
  restShapes,
  restTurned,
  restUnder,
  type Aim,
  type GameView,
  type RestView,
} from '../../../engine/editor';
import { CELL } from '../../../engine/game';
import { button, create, createSvg, setChildren, setPressed, withAttributes } from '../dom';
import { say, worded } from '../words';
import type { Send } from './port';
import { ShapeLayer } from './shape-layer';

type Choice = (rests: readonly RestView[], from: RestView) => RestView | undefined;

const KEYS: Readonly<Record<string, Choice>> = {
  ArrowLeft: (rests, from) => restBeside(rests, from, -1),
  ArrowRight: (rests, from) => restBeside(rests, from, 1),
  ArrowUp: (rests, from) => restTurned(rests, from, 1),
  ArrowDown: (rests, from) => restTurned(rests, from, -1),
  KeyX: (rests, from) => restTurned(rests, from, 1),
  KeyZ: (rests, from) => restTurned(rests, from, -1),
  KeyS: nextSpin,
};

/** Shows where the active piece can rest while the pointer is on the board, or after R, and writes the place that is picked. */
export class RestPicker {
  readonly chip: HTMLButtonElement;
  readonly tip = withAttributes(create('p', '#rest-tip'), { role: 'status' });
  private readonly layer = new ShapeLayer(withAttributes(createSvg('#rests'), { 'aria-hidden': 'true' }));
  private rests: readonly RestView[] = [];
  private grid: Grid | undefined;
  private chosen: RestView | undefined;
  /** Where the pointer is, if it is on the field. */
  private aim: Aim | undefined;
  private isByKeys = false;
  /** Whether the press began on the place that was shown. A finger does not hover, so its first tap only shows one. */
  private isArmed = false;

  constructor(
    private readonly board: SVGSVGElement,
    private readonly send: Send,
  ) {
    const label = worded(create('span'), msg('reach.pick'));
    this.chip = worded(
      button('#pick.chip', () => this.useKeys(!this.isByKeys), create('kbd', '', 'R'), label),
      msg('reach.pickHelp'),
      'title',
    );
    // The board keeps the focus, or the press would end the picking that the click is to end.
    this.chip.addEventListener('pointerdown', (event) => event.preventDefault());
    board.append(this.layer.root);
    board.addEventListener('pointermove', (event) => event.pointerType === 'touch' || this.point(this.aimOf(event)));
    board.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'touch' || this.point(undefined));
    board.addEventListener('pointerdown', (event) => {
      const aim = this.aimOf(event);
      this.isArmed = aim !== undefined && this.chosen !== undefined && covers(this.chosen, aim);
      if (!this.isArmed) this.point(aim);
    });
    board.addEventListener('click', () => this.isArmed && this.write());
    board.addEventListener('blur', () => this.isByKeys && this.useKeys(false));
  }

  show({ rests = [], scene }: GameView): void {
    const statements = (some: readonly RestView[]): string => some.map(({ statement }) => statement).join();
    const kept = statements(rests) === statements(this.rests) ? this.chosen?.statement : undefined;
    this.rests = rests;
    this.grid = scene.grids.find(({ name }) => name === rests[0]?.tiles[0]?.grid);
    this.chip.disabled = rests.length === 0;
    this.isByKeys &&= rests.length > 0;
    this.choose(rests.find(({ statement }) => statement === kept) ?? this.firstChoice());
  }

  /** Whether the key meant something here. */
  press({ code, key }: KeyboardEvent): boolean {
    if (code === 'KeyR' && this.rests.length > 0) return (this.useKeys(!this.isByKeys), true);
    const { chosen } = this;
    if (!this.isByKeys || !chosen) return false;
    const choice = KEYS[code];
    if (choice) this.choose(choice(this.rests, chosen) ?? chosen);
    else if (key === 'Enter' || key === ' ') this.write();
    else if (key === 'Escape') this.useKeys(false);
    else return false;
    return true;
  }

  /** The keys start from where the piece would drop. */
  private firstChoice(): RestView | undefined {
    if (this.isByKeys) return this.rests.find(({ moves }) => moves.length === 1) ?? this.rests[0];
    return this.aim && restUnder(this.rests, this.aim);
  }

  private useKeys(isByKeys: boolean): void {
    this.isByKeys = isByKeys;
    if (isByKeys) this.board.focus({ preventScroll: true });
    this.choose((isByKeys ? this.chosen : undefined) ?? this.firstChoice());
  }

  private aimOf({ clientX, clientY }: PointerEvent): Aim | undefined {
    const { grid } = this;
    if (!grid) return undefined;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.board.getScreenCTM()?.inverse());
    const [across, down] = [x / CELL - grid.left, y / CELL - grid.top];
    const isInside = across >= 0 && across < grid.columns && down >= 0 && down < grid.rows;
    return isInside ? { column: across - 0.5, row: grid.rows - down - 0.5 } : undefined;
  }

  private point(aim: Aim | undefined): void {
    this.aim = aim;
    const under = aim && restUnder(this.rests, aim);
    this.choose(under ?? (this.isByKeys ? this.chosen : undefined));
  }

  private write(): void {
    this.isArmed = false;
    if (this.chosen) this.send({ type: 'rest', statement: this.chosen.statement });
  }

  private choose(chosen: RestView | undefined): void {
    const { grid, isByKeys, tip } = this;
    this.chosen = chosen;
    const isShown = grid !== undefined && (isByKeys || this.aim !== undefined);
    this.layer.draw(isShown ? restShapes(grid, this.rests, chosen) : []);
    this.board.classList.toggle('picking', chosen !== undefined);
    setPressed(this.chip, isByKeys);
    setChildren(tip, [chosen, isByKeys], () => (chosen ? wordsFor(chosen, isByKeys) : []));
    if (chosen && grid) this.placeTip(grid, chosen);
  }

  /** It stays put in the half of the field that the place is not in, so that it hides nothing around it. */
  private placeTip(grid: Grid, chosen: RestView): void {
    const { tip } = this;
    const down = grid.rows * (middleOf(chosen).row < grid.rows / 2 ? 0.3 : 0.75);
    const middle = new DOMPoint((grid.left + grid.columns / 2) * CELL, (grid.top + down) * CELL);
    const { x, y } = middle.matrixTransform(this.board.getScreenCTM() ?? undefined);
    const within = (at: number, size: number, room: number): string =>
      `${Math.max(4, Math.min(at - size / 2, room - size - 4))}px`;
    tip.style.left = within(x, tip.offsetWidth, innerWidth);
    tip.style.top = within(y, tip.offsetHeight, innerHeight);
  }
}

function wordsFor({ statement, spin, moves }: RestView, isByKeys: boolean): HTMLElement[] {
  const name = spin === 'full' ? msg('field.spin') : msg('field.miniSpin');
  return [
    create('code', '', statement),
    ...(spin ? [create('strong', '', say(name))] : []),
    create('span', '.moves', moves.map((move) => move.replace(' ', '\u00a0')).join(', ')),
    ...(isByKeys ? [create('span', '.advice', say(msg('reach.keys')))] : []),
  ];
}
