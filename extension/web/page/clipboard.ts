import { msg } from '../../../engine/core';
import { button, create } from '../dom';
import { say } from '../words';

/**
 * Resolves to whether the text is on the clipboard. A browser gives no clipboard to a page served over plain http, so
 * there the text is shown, selected, for the user to copy.
 */
export async function copyOrShow(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = Object.assign(create('textarea'), { value: text, readOnly: true });
    const close = button('.secondary', () => dialog.close(), say(msg('panel.close')));
    const dialog = create(
      'dialog',
      '#copy-by-hand',
      create('p', '', say(msg('page.copyByHand'))),
      box,
      create('div', '.actions', close),
    );
    dialog.addEventListener('close', () => dialog.remove());
    document.getElementById('panel')?.append(dialog);
    dialog.showModal();
    box.select();
    return false;
  }
}
