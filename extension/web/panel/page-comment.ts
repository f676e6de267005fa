import { msg } from '../../../engine/core';
import type { FumenPageView } from '../../../engine/editor';
import { create, setText, withAttributes } from '../dom';
import { say, worded } from '../words';

/** A fumen page's comment. */
export class PageComment {
  readonly root: HTMLElement;
  private readonly number = create('p', '#page-number');
  private readonly text = worded(
    withAttributes(create('p', '#comment'), { role: 'note' }),
    msg('leaf.comment'),
    'aria-label',
  );
  private readonly room = withAttributes(create('p', '.room'), { 'aria-hidden': 'true' });

  constructor() {
    this.root = create('div', '#page-comment', create('div', '', this.room, this.text), this.number);
  }

  show(page: FumenPageView | undefined): void {
    // While the scrubber is over statements, the number has no other place.
    this.root.hidden = !page || (page.isByPages && page.room === '');
    setText(this.number, page && !page.isByPages ? say(msg('leaf.position', page)) : '');
    setText(this.text, page?.comment ?? '');
    setText(this.room, page?.room ?? '');
  }
}
