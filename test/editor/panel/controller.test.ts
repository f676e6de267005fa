import { afterEach, describe, expect, test, vi } from 'vitest';
import { spanOn } from '../../../engine/core/span';
import { writeLog } from '../../../engine/index';
import { verbatim } from '../../../engine/core/messages/message';
import { inEnglish } from '../../../engine/core/messages/say';
import { PLAY_INTERVAL_MS } from '../../../engine/editor/panel/state';
import { PRINTED_INPUT, PRINTS, SAMPLE } from '../../support/cli';
import { played } from '../../support/games';
import { fileOf, panelWith } from './host';

const words = (messages) => [messages].flat().map((message) => inEnglish(message.text ?? message));
const score = ({ scene }) => scene.facts[0].value;

function opened(text: string, line: number, name = 'a.mino') {
  const [panel, file] = [panelWith(), fileOf(name, text)];
  panel.goTo(file, line);
  return { ...panel, file };
}

afterEach(() => vi.useRealTimers());

describe('playing', () => {
  async function playing() {
    vi.useFakeTimers();
    const panel = opened(SAMPLE, 1);
    await panel.send('togglePlay');
    await vi.advanceTimersByTimeAsync(PLAY_INTERVAL_MS);
    expect([await panel.view(), panel.seen.marked]).toMatchObject([{ step: 3, isPlaying: true }, 3]);
    return panel;
  }

  test.each([
    ['typing', ({ type, file }) => type(file, [{ span: spanOn(1, 5, 5), text: ' ' }])],
    ['a click in the text', ({ goTo, file }) => goTo(file, 3)],
    ['leaving the panel', ({ send }) => send('blur')],
  ])('stops on %s, and has not moved the cursor', async (_, interrupt) => {
    const panel = await playing();
    expect(panel.file.cursor.line).toBe(1);
    await interrupt(panel);
    const { line } = panel.file.cursor;
    await vi.advanceTimersByTimeAsync(10 * PLAY_INTERVAL_MS);
    expect([await panel.view(), panel.file.cursor.line, panel.seen.marked]).toMatchObject([
      { step: 3, isPlaying: false },
      line,
      undefined,
    ]);
  });

  test('leaves the cursor at the end, and starts over from there', async () => {
    const { view, file, send } = await playing();
    await vi.advanceTimersByTimeAsync(10 * PLAY_INTERVAL_MS);
    expect([await view(), file.cursor.line]).toMatchObject([{ step: 8, isPlaying: false }, 8]);
    await send('togglePlay');
    expect(await view()).toMatchObject({ step: 0, isPlaying: true });
  });

  test('takes no move, since the board is not one that the user chose', async () => {
    const { send, file, view } = await playing();
    await send('point', { block: 0, place: { grid: 'red', row: 0, column: 0 } });
    expect([file.text, (await view()).isPlaying]).toEqual([SAMPLE, false]);
  });
});

describe('writing', () => {
  const GAME = 'rules guideline\nqueue TIO\ndrop';

  test('quick keys are written in order, and asking where a tile came from moves nothing', async () => {
    const { send, file, last } = opened(GAME, 2);
    void send('askOrigin', { place: { grid: 'board', column: 4, row: 0 } });
    await Promise.all(['ArrowLeft', 'KeyX', 'Space'].map((code) => send('key', { code })));
    expect([file.text, words(last('origin'))]).toEqual([`${GAME}\nleft\ncw\ndrop`, ['Line 3: drop']]);
  });

  test('a hidden file is not written into', async () => {
    const { send, file, view, last } = opened(GAME, 2);
    file.isVisible = false;
    await send('key', { code: 'Space' });
    expect([file.text, words(last('notice'))]).toEqual([GAME, ['a.mino is hidden, so nothing is written into it.']]);
    expect(await view()).not.toHaveProperty('controls');
  });

  test('the panel says when a move would go into the past', async () => {
    expect(words((await opened(SAMPLE, 6).view()).controls.caution)).toEqual([
      'A new move is inserted before the last 2 steps.',
    ]);
    expect((await opened(SAMPLE, 8).view()).controls).not.toHaveProperty('caution');
  });

  test.each([[null], [{ type: 'seek', index: '1' }], [{ type: 'key', code: 'KeyQ' }], [{ type: 'act', action: 'rm' }]])(
    '%j does nothing',
    async (gesture) => {
      const { controller, file, view, seen } = opened(GAME, 2);
      await controller.receive(gesture);
      expect([file.text, (await view()).step, seen.actions]).toEqual([GAME, 2, []]);
    },
  );
});

describe('what it says', () => {
  const LOG = writeLog(played('1 1 1\n2 3 0')).split('\n');

  test('an input shows its answer at any line', async () => {
    expect((await opened(SAMPLE, 1).view()).answer).toEqual({ score: 2, tiles: 15 });
  });

  test.each([
    ['a.mino', '1 1 1\noops\n2 3 0', /^Line 2 is skipped/],
    ['a.mino', '3\n1 1 1\n2 3 0', /^Line 1: The count is 3/],
    ['a.jsonl', [...LOG.slice(0, 2), LOG[2].slice(0, 20)].join('\n'), /^Line 3: The last line is cut short/],
    ['a.jsonl', LOG.toSpliced(2, 0, '<<<<<<< HEAD').join('\n'), /^Line 3: This is a merge conflict/],
  ])('a doubtful %s has a warning, and no answer (%#)', async (name, text, warning) => {
    const view = await opened(text, 1, name).view();
    expect([words(view.warning)[0], view.answer]).toEqual([expect.stringMatching(warning), undefined]);
  });

  test('a log with no good header is not drawn', async () => {
    const view = await opened(LOG.slice(1).join('\n'), 0, 'a.jsonl').view();
    expect([view.kind, ...words(view.advice)]).toEqual(['empty', expect.stringContaining('not a Mino log')]);
  });

  test('a phase names its board, and has no points beside the old score', async () => {
    const { send, view } = opened(SAMPLE, 4);
    expect(words((await view()).phases)).toEqual(['before', 'landed', 'green cleared', 'after']);
    await send('phase', { index: 2 });
    expect([score(await view()), words((await view()).story)]).toEqual(['0', ['green row 4 is full']]);
  });

  test('part-way through a step, the debugger’s phase is picked, and leaving it is said', async () => {
    const { controller, file, view, goTo, send } = opened(SAMPLE, 1);
    controller.paused(file, { document: file.document.read(), index: 3, events: 2 });
    controller.follow(file, { line: 4, column: 5 });
    expect(await view()).toMatchObject({ phase: 1, step: 4, steps: 8, pause: { isHere: true } });
    goTo(file, 2);
    expect(words((await view()).pause)).toEqual(['The debugger is elsewhere. Line 5: 3 2 3']);
    await send('toPause');
    expect(await view()).toMatchObject({ phase: 1, pause: { isHere: true } });
    controller.debuggingEnded();
    expect(await view()).not.toHaveProperty('pause');
  });

  test('steps are counted as the debugger counts them', async () => {
    expect(await opened('expect score 0\n1 1 1\nexpect score 0\n1 1 1', 2).view()).toMatchObject({ step: 1, steps: 2 });
  });
});

describe('the lock', () => {
  test('is compared with the phase that is shown', async () => {
    const { send, view } = opened(SAMPLE, 1);
    await send('toggleLock');
    expect(words((await view()).compared.difference)).toEqual(['The boards are the same.']);
    await send('phase', { index: 0 });
    expect(words((await view()).compared.difference)).toEqual(['The boards differ in 2 cells.']);
  });

  test('names its file, and outlives it, its name and the window', async () => {
    const { send, controller, seen } = opened(SAMPLE, 1);
    await send('toggleLock');
    controller.clear();
    controller.renamed('a.mino', { id: 'b.mino', name: 'b.mino' });
    const again = panelWith(seen.lock);
    again.goTo(fileOf('c.mino', '1 1 2'), 0);
    const { locked, current, difference } = (await again.view()).compared;
    expect(words([locked.title, current.title, difference])).toEqual([
      'Locked · Line 2: 1 1 1 · b.mino',
      'At the cursor · Line 1: 1 1 2 · c.mino',
      'The boards differ in 2 cells.',
    ]);
    again.goTo(fileOf('d.mino', 'rules pivot'), 0);
    expect(words((await again.view()).compared.difference)).toEqual(['These are boards of different games.']);
  });
});

test('a report stands until the user goes back to the text, and can be paged through', async () => {
  const { controller, file, view, send, goTo, last } = opened(SAMPLE, 1);
  const run = vi.fn();
  const pages = {
    kind: 'pages',
    count: 3,
    highlights: [1],
    at: (index) => ({ heading: verbatim(`page ${index}`), figures: [] }),
  };
  controller.showReport({
    tab: verbatim('Hunt'),
    title: verbatim('Wrong'),
    body: [pages],
    actions: [{ label: verbatim('Again'), run }],
  });
  controller.follow(file, { line: 5, column: 0 });
  expect(words((await view()).sections[0].blocks[0].heading)).toEqual(['page 1']);
  await send('reportPage', { index: 9 });
  await send('reportAction', { index: 0 });
  expect([words((await view()).sections[0].blocks[0].heading), run.mock.calls.length]).toEqual([['page 2'], 1]);
  goTo(file, 2);
  expect([(await view()).kind, words(last('view').reportTab)]).toEqual(['game', ['Hunt']]);
});

test.each([
  [PRINTED_INPUT, PRINTS, 'failed', /drop 3/],
  [PRINTED_INPUT, PRINTS.replace('1 1 1 0', '1 1 0 1'), 'passed', /3/],
  [PRINTED_INPUT, 'hello', 'error', /no verdict/],
  [`${PRINTED_INPUT}oops`, PRINTS, undefined, /Mend the game/],
])('pasted prints are compared with the game (%#)', async (text, prints, outcome, title) => {
  const { send, view } = opened(text, 0);
  await send('prints', { text: prints });
  const report = await view();
  expect([report.outcome, ...words(report.title)]).toEqual([outcome, expect.stringMatching(title)]);
});

test.each(['rules "missing.rules.json"', 'rules guidelin'])(
  'under %s no board is drawn, and nothing is written',
  async (line) => {
    const { goTo, view, send } = panelWith();
    const file = fileOf('a.mino', `${line}\nqueue T`);
    goTo(file, 1);
    await send('point', { block: 0, place: { grid: 'red', column: 0, row: 0 } });
    expect([(await view()).kind, inEnglish((await view()).advice), file.text]).toEqual([
      'empty',
      expect.stringMatching(/^Line 1/),
      `${line}\nqueue T`,
    ]);
  },
);

test('the panel undoes and redoes its own moves without the editor, and leaves other edits to it', async () => {
  const { goTo, send, seen, type } = panelWith();
  const start = `9\n${'1 0 0\n'.repeat(9)}`;
  const file = fileOf('a.mino', start);
  const act = (action: string) => send('act', { action });
  goTo(file, 9);
  for (const column of [1, 2]) await send('point', { block: 0, place: { grid: 'red', column, row: 3 } });
  await Promise.all([act('undo'), act('undo'), act('undo')]);
  expect([file.text, seen.actions]).toEqual([start, []]);
  await act('redo');
  expect(file.text).toBe(`10\n${'1 0 0\n'.repeat(9)}1 3 1\n`);
  type(file, [{ span: { line: 0, column: 2, endLine: 0, endColumn: 2 }, text: ' ' }]);
  await act('undo');
  expect(seen.actions).toEqual(['undo a.mino']);
});
