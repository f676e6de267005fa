// A program's source, scrolled to the line that has just run.
import { printable } from '../../../engine/core';
import { create, setChildren } from '../dom';

export class Listing {
  readonly root = create('ol', '.listing');

  show(source: string | undefined, line = 0): void {
    const { root } = this;
    root.hidden = source === undefined;
    setChildren(root, source ?? '', () =>
      (source ?? '')
        .trimEnd()
        .split(/\r?\n/)
        .map((text) => create('li', '', printable(text.replaceAll('\t', '    ')))),
    );
    root.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const current = root.children[line - 1];
    if (!(current instanceof HTMLElement)) return;
    current.ariaCurrent = 'true';
    root.scrollTop = current.offsetTop - (root.clientHeight - current.offsetHeight) / 2;
  }
}
