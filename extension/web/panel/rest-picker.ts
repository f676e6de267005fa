import { keyOf, msg, type Grid, type Place } from '../../../engine/core';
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
import { CELL, heightOf, markShapes, offsetOfRow, rowAtOffset, type NoRest } from '../../../engine/game';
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
  private stack = new Set<string>();
  private grid: Grid | undefined;
  private chosen: RestView | undefined;
  /** Where the pointer is, if it is on the field. */
  private aim: Aim | undefined;
  /** The cell under the pointer, if no place covers it. The reason arrives later, from the controller. */
  private unreachable: { readonly place: Place; readonly why?: NoRest } | undefined;
  private isByKeys = false;
  /** True if the press began on the place that is shown. A finger cannot hover, so its first tap only shows a place. */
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
    // Keep the focus on the board. Losing it would turn picking off, and the click would then turn it on again.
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
    this.unreachable = undefined;
    this.stack = new Set(scene.tiles.filter(({ role }) => role === 'stack').map(keyOf));
    this.grid = scene.grids.find(({ name }) => name === rests[0]?.tiles[0]?.grid);
    this.chip.disabled = rests.length === 0;
    this.isByKeys &&= rests.length > 0;
    this.choose(rests.find(({ statement }) => statement === kept) ?? this.firstChoice());
  }

  explain(place: Place, why: NoRest): void {
    if (!this.unreachable || keyOf(this.unreachable.place) !== keyOf(place)) return;
    this.unreachable = { place, why };
    this.choose(this.chosen);
  }

  /** Returns whether the key was handled. */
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
    const isInside = across >= 0 && across < grid.columns && down >= 0 && down < heightOf(grid);
    return isInside ? { column: across - 0.5, row: rowAtOffset(grid, down - 0.5) } : undefined;
  }

  private point(aim: Aim | undefined): void {
    this.aim = aim;
    const under = aim && restUnder(this.rests, aim);
    this.askWhyNot(under || this.isByKeys ? undefined : aim);
    this.choose(under ?? (this.isByKeys ? this.chosen : undefined));
  }

  private askWhyNot(aim: Aim | undefined): void {
    const { grid, unreachable } = this;
    const place = grid && aim && { grid: grid.name, column: Math.round(aim.column), row: Math.round(aim.row) };
    if (place && unreachable && keyOf(place) === keyOf(unreachable.place)) return;
    const isOnStack = place && this.stack.has(keyOf(place));
    // The last reason stays up until the next arrives, so that the tip does not flicker.
    this.unreachable = place && !isOnStack ? { place, why: unreachable?.why } : undefined;
    if (this.unreachable) this.send({ type: 'askNoRest', place: this.unreachable.place });
  }

  private write(): void {
    this.isArmed = false;
    if (this.chosen) this.send({ type: 'rest', statement: this.chosen.statement });
  }

  private choose(chosen: RestView | undefined): void {
    const { grid, isByKeys, tip } = this;
    this.chosen = chosen;
    const isShown = grid !== undefined && (isByKeys || this.aim !== undefined);
    const { place, why } = (!chosen && this.unreachable) || {};
    const wanted = grid ? (why?.cells ?? []).flatMap((cell) => markShapes(grid, { kind: 'wanted', ...cell })) : [];
    this.layer.draw(isShown ? [...restShapes(grid, this.rests, chosen), ...wanted] : []);
    this.board.classList.toggle('picking', chosen !== undefined);
    setPressed(this.chip, isByKeys);
    setChildren(tip, [chosen, isByKeys, why?.reason], () =>
      chosen ? wordsFor(chosen, isByKeys) : why ? [create('span', '.reason', say(why.reason))] : [],
    );
    const subject = chosen ? middleOf(chosen) : place;
    if (subject && grid) this.placeTip(grid, subject);
  }

  /** The tip goes in the other half of the field from its subject, so that it hides nothing near that. */
  private placeTip(grid: Grid, { row }: Aim): void {
    const { tip } = this;
    const height = heightOf(grid);
    const down = height * (offsetOfRow(grid, row) > height * 0.4 ? 0.12 : 0.8);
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
