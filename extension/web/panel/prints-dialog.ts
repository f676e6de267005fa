import { msg } from '../../../engine/core';
import { button, create } from '../dom';
import { worded } from '../words';
import type { Send } from './port';

/** Takes what a program printed. A paste is sent at once, since a text box is slow to lay out megabytes. */
export function printsDialog(send: Send): HTMLDialogElement {
  const box = worded(create('textarea', '#prints-text'), msg('panel.printsHere'), 'aria-label', 'placeholder');
  const compare = (text: string): void => {
    dialog.close();
    box.value = '';
    send({ type: 'prints', text });
  };
  const buttons = [
    worded(
      button('.primary', () => compare(box.value)),
      msg('panel.compare'),
    ),
    worded(
      button('.secondary', () => dialog.close()),
      msg('panel.close'),
    ),
  ];
  const dialog = create(
    'dialog',
    '#prints',
    worded(create('p'), msg('panel.printsHelp')),
    box,
    create('div', '.actions', ...buttons),
  );
  box.addEventListener('paste', (event) => {
    event.preventDefault();
    compare(event.clipboardData?.getData('text/plain') ?? '');
  });
  return dialog;
}
