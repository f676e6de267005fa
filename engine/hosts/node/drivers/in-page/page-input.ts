// Sends a page the events of a key or a click.
import { CLICK, START_BUTTON } from '../../../../checks/probe';
import type { GameWindow } from './virtual-clock';

const KEY_CODES: Readonly<Record<string, number>> = {
  Enter: 13,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};
const BUTTONS = 'button, input[type=button], input[type=submit], [role=button]';
const OTHER_CLICKABLES = 'a, [onclick], [id*=start i], [class*=start i], [id*=play i]';
const START_WORDS =
  /(?<!re)start|(?<!how.to.|dis)play(?!er)|begin|new.?game|시작|開始|开始|スタート|jugar|jogar|iniciar|jouer/i;

function startButton({ document }: GameWindow): Element | undefined {
  const visible = (selector: string): Element[] =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    );
  const isNamed = (element: Element): boolean =>
    START_WORDS.test(
      [element.textContent, element.id, element.getAttribute('class'), element.getAttribute('value')].join(' '),
    );
  const buttons = visible(BUTTONS);
  return buttons.find(isNamed) ?? visible(OTHER_CLICKABLES).findLast(isNamed) ?? buttons[0];
}

function click(view: GameWindow, element: Element | null | undefined): void {
  if (!element) return;
  const { x, y, width, height } = element.getBoundingClientRect();
  const init = { bubbles: true, cancelable: true, view, clientX: x + width / 2, clientY: y + height / 2 };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    element.dispatchEvent(new (type.startsWith('pointer') ? view.PointerEvent : view.MouseEvent)(type, init));
}

function sendKey(view: GameWindow, type: string, key: string): void {
  const { activeElement, body } = view.document;
  const isCharacter = key.length === 1;
  const code = key === ' ' ? 'Space' : !isCharacter ? key : /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`;
  const keyCode = KEY_CODES[key] ?? (type === 'keypress' ? key : key.toUpperCase()).charCodeAt(0);
  const charCode = type === 'keypress' ? keyCode : 0;
  // A hidden frame gives nothing the focus by itself, and a player would have clicked a canvas that takes it.
  const target =
    activeElement && activeElement !== body
      ? activeElement
      : (view.document.querySelector('[autofocus], canvas[tabindex]') ?? body);
  target.dispatchEvent(
    new view.KeyboardEvent(type, { key, code, keyCode, which: keyCode, charCode, bubbles: true, cancelable: true }),
  );
}

export function keyDown(view: GameWindow, key: string): void {
  if (key === START_BUTTON) return click(view, startButton(view));
  if (key === CLICK) return click(view, view.document.querySelector('canvas') ?? view.document.body);
  sendKey(view, 'keydown', key);
  if (!key.startsWith('Arrow')) sendKey(view, 'keypress', key);
}

export function keyUp(view: GameWindow, key: string): void {
  if (key !== START_BUTTON && key !== CLICK) sendKey(view, 'keyup', key);
}
