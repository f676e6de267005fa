import { msg, type Message, type Scene } from '../../../engine/core';
import type { GameView, Gesture } from '../../../engine/editor';
import { CELL, legendOf } from '../../../engine/game';
import { button, create, createSvg, withAttributes } from '../dom';
import { say } from '../words';
import type { Send } from './port';
import { ShapeLayer } from './shape-layer';

// The parts of the panel that are only read.
/** Keeps each pair of coordinates on one line. */
function unbroken(text: Message): string {
  return say(text)
    .replace(/, (?=-?\d+\))/g, ',\u00a0')
    .replace(/(?<=[(\u00a0])-(?=\d)/g, '−');
}

export function factItems({ scene, answer }: GameView): HTMLElement[] {
  const item = (selector: string, label: Message, value: string): HTMLElement =>
    create('div', selector, create('dt', '', say(label)), ' ', create('dd', '', value), ' ');
  const items = scene.facts.map(({ label, value }) => item('', label, value));
  if (!answer) return items;
  const whole = item('#answer', msg('panel.answer'), `${answer.score} ${answer.tiles}`);
  return [...items, withAttributes(whole, { title: say(msg('panel.answerHelp', answer)) })];
}

export function storyItems({ story }: GameView): HTMLElement[] {
  return story.map(({ text, weight }) => create('li', `.${weight}`, unbroken(text)));
}

/** For where the story lies under the board: the sentences that matter, or else all. */
export function headlineOf({ story }: GameView): HTMLElement {
  const weighty = story.filter(({ weight }) => weight === 'notable' || weight === 'failed');
  const told = weighty.length > 0 ? weighty : story.filter(({ weight }) => weight === 'plain');
  return create('span', `.${told[0]?.weight ?? 'plain'}`, told.map(({ text }) => unbroken(text)).join(' · '));
}

export function legendItems(scenes: readonly Scene[]): HTMLElement[] {
  const items = new Map(scenes.flatMap(legendOf).map((item) => [item.label.id, item]));
  return [...items.values()].map(({ label, shapes }) => {
    const sample = withAttributes(createSvg(), { viewBox: `-3 -3 ${CELL + 6} ${CELL + 6}`, 'aria-hidden': 'true' });
    new ShapeLayer(sample).draw(shapes.map((shape) => ({ ...shape, attributes: { ...shape.attributes, class: '' } })));
    return create('li', '', sample, say(label));
  });
}

export function bannerItems({ warning, pause, isHidden, file }: GameView, send: Send): HTMLElement[] {
  const banner = (selector: string, text: Message, remedy?: readonly [Message, Gesture]): HTMLElement =>
    create(
      'p',
      `${selector}.banner`,
      say(text),
      ' ',
      ...(remedy ? [button('.link', () => send(remedy[1]), say(remedy[0]))] : []),
    );
  const back = pause?.isHere ? undefined : ([msg('panel.toPause'), { type: 'toPause' }] as const);
  return [
    warning && banner('#warning', warning, [msg('panel.toWarning'), { type: 'toWarning' }]),
    pause && banner(pause.isHere ? '#paused.quiet' : '#paused', pause.text, back),
    isHidden &&
      banner('#hidden.quiet', msg('panel.hidden', { file }), [
        msg('panel.showFile'),
        { type: 'act', action: 'showFile' },
      ]),
  ].flatMap((element) => element || []);
}
