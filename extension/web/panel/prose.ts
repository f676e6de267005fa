// The panel's text: facts, sentences, the legend and banners.
import { msg, type Message, type Scene } from '../../../engine/core';
import type { GameView, Gesture } from '../../../engine/editor';
import { CELL, legendOf } from '../../../engine/game';
import { button, create, createSvg, withAttributes } from '../dom';
import { say } from '../words';
import type { Send } from './port';
import { ShapeLayer } from './shape-layer';

/** Keeps each pair of coordinates on one line. */
function unbroken(text: Message): string {
  return say(text)
    .replace(/, (?=-?\d+\))/g, ',\u00a0')
    .replace(/(?<=[(\u00a0])-(?=\d)/g, '−');
}

export function factItems({ scene, answer }: GameView): HTMLElement[] {
  const item = (label: Message, value: string | number): HTMLElement =>
    create('div', '', create('dt', '', say(label)), ' ', create('dd', '', String(value)), ' ');
  const items = scene.facts.map(({ label, value }) => item(label, value));
  if (!answer) return items;
  const part = (label: Message, value: number): HTMLElement =>
    create('dd', '', create('small', '', say(label)), ` ${value} `);
  const whole = create(
    'div',
    '#answer',
    create('dt', '', `${say(msg('panel.answer'))}: `),
    part(msg('panel.answerScore'), answer.score),
    part(msg('panel.answerTiles'), answer.tiles),
  );
  return [...items, withAttributes(whole, { title: say(msg('panel.answerHelp', answer)) })];
}

/** The sentences that explain the step: the notable ones, or else the plain ones. */
function mainSentences({ story }: GameView): GameView['story'] {
  const notable = story.filter(({ weight }) => weight === 'notable' || weight === 'failed');
  return notable.length > 0 ? notable : story.filter(({ weight }) => weight === 'plain');
}

export function storyItems(view: GameView): HTMLElement[] {
  const main = mainSentences(view);
  return view.story.map((sentence) =>
    create('li', `.${sentence.weight}${main.includes(sentence) ? '.main' : ''}`, unbroken(sentence.text)),
  );
}

/** It stands above the board when the other words are below it. A comparison adds how the boards differ. */
export function headlineItems(view: GameView): HTMLElement[] {
  const main = mainSentences(view);
  const words = main.map(({ text }) => unbroken(text)).join(' · ');
  if (view.compared)
    return [create('span', '.notable', say(view.compared.difference)), create('span', '.plain', words || '\u00a0')];
  return [create('span', main[0]?.weight === 'failed' ? '.failed' : '.notable', words)];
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
