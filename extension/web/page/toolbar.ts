import { msg, oneLine, type Message } from '../../../engine/core';
import type { PageFile } from '../../../engine/editor';
import { findRules, RULE_NAMES, type RuleSet } from '../../../engine/game';
import { button, create, iconButton } from '../dom';
import { worded } from '../words';

export interface ToolbarActions {
  choose(index: number): void;
  close(): void;
  setRules(name: string): void;
  start(rules: RuleSet): void;
  open(file: File): void;
  save(): void;
  share(): void;
  switchLanguage(): void;
}

function select(selector: string, label: Message, onChange: (element: HTMLSelectElement) => void): HTMLSelectElement {
  const element = worded(create('select', selector), label, 'aria-label', 'title');
  element.addEventListener('change', () => onChange(element));
  return element;
}

/** On a narrow screen the actions are in a menu under this button. `list` is the one item that needs a second tap. */
function menuButton(menu: HTMLElement, list: HTMLSelectElement): HTMLElement {
  const setOpen = (isOpen: boolean): void => opener.setAttribute('aria-expanded', String(isOpen));
  const opener = iconButton('#open-menu', 'menu', msg('page.menu'), () => setOpen(opener.ariaExpanded !== 'true'));
  opener.setAttribute('aria-controls', menu.id);
  setOpen(false);
  list.addEventListener('change', () => setOpen(false));
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && setOpen(false));
  document.addEventListener('click', (event) => {
    if (!event.composedPath().some((target) => target === opener || target === list)) setOpen(false);
  });
  return opener;
}

export class Toolbar {
  readonly root: HTMLElement;
  private readonly files: HTMLSelectElement;
  private readonly close: HTMLElement;
  private readonly rules: HTMLSelectElement;

  constructor(actions: ToolbarActions) {
    const options = (): HTMLOptionElement[] => RULE_NAMES.map((name) => new Option(name));
    this.files = select('#files', msg('page.files'), ({ selectedIndex }) => actions.choose(selectedIndex));
    this.close = iconButton('#close-file', 'close', msg('page.close'), () => actions.close());
    this.rules = select('#rules', msg('page.rules'), ({ value }) => actions.setRules(value));
    this.rules.append(...options());
    const start = select('#start', msg('editor.newGame'), (element) => {
      const rules = findRules(element.value);
      element.selectedIndex = 0;
      if (rules) actions.start(rules);
    });
    start.append(worded(Object.assign(new Option(), { hidden: true }), msg('editor.newGame')), ...options());
    const picker = Object.assign(create('input', '#picker'), { type: 'file', hidden: true });
    picker.addEventListener('change', () => {
      const [file] = picker.files ?? [];
      if (file) actions.open(file);
      picker.value = '';
    });
    const action = (selector: string, label: Message, run: () => void): HTMLElement =>
      worded(button(`${selector}.secondary`, run), label);
    const menu = create(
      'div',
      '#menu',
      start,
      action('#open', msg('editor.open'), () => picker.click()),
      action('#download', msg('page.save'), () => actions.save()),
      action('#share', msg('page.share'), () => actions.share()),
      action('#language', msg('page.otherLanguage'), () => actions.switchLanguage()),
    );
    const name = create('strong', '', 'Mino');
    this.root = create(
      'header',
      '#toolbar',
      name,
      this.files,
      this.close,
      this.rules,
      menuButton(menu, start),
      menu,
      picker,
    );
  }

  showFiles(files: readonly PageFile[], index: number): void {
    this.files.replaceChildren(...files.map(({ name }) => new Option(oneLine(name))));
    this.files.selectedIndex = index;
    this.files.hidden = this.close.hidden = files.length < 2;
  }

  /** The choice is open only while the text names no rules itself. */
  showRules(name: string, isChoice: boolean): void {
    // A rules file comes after the built-in ones.
    if (!RULE_NAMES.includes(name)) this.rules.options[RULE_NAMES.length] = new Option(oneLine(name), name);
    this.rules.value = name;
    this.rules.disabled = !isChoice;
  }
}
