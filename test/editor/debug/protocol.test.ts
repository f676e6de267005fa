import { PassThrough } from 'node:stream';
import { DebugClient } from '@vscode/debugadapter-testsupport';
import { expect, onTestFinished, test } from 'vitest';
import { GameSubject } from '../../../engine/editor/debug/game-subject';
import { formOf } from '../../../engine/editor/debug/paths';
import { DebugSession } from '../../../engine/editor/debug/session';
import { writeLog } from '../../../engine/index';
import { inEnglish } from '../../../engine/core/messages/say';
import { GameDocument } from '../../../engine/game/play/document';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';
import { SAMPLE } from '../../support/cli';
import { documentOf, played } from '../../support/games';

const source = { path: '/a.mino' };
const thread = { threadId: 1 };

/** Microsoft's test client, speaking the wire format to a session in this process. */
async function launch(text: string, configure?: (client: DebugClient) => Promise<unknown>, abilities = {}) {
  const lines = text.split('\n');
  const document = new GameDocument(
    {
      get lineCount() {
        return lines.length;
      },
      lineAt: (line) => lines[line],
    },
    text.startsWith('{') ? 'log' : 'source',
    DEFAULT_RULES,
  );
  const toClient = new PassThrough();
  const sent = [];
  const session = new DebugSession({
    say: inEnglish,
    send(message) {
      const json = JSON.stringify(message);
      sent.push(JSON.parse(json));
      toClient.write(`Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
    },
    open: async ({ program: opened }) => ({
      subject: new GameSubject(
        opened === source.path ? document : documentOf(opened === '/empty.mino' ? '' : '3 0 0\n3 0 1'),
      ),
      source: { path: opened },
      isAt: (path) => path === opened,
      whenRead: async () => document.read(),
      paused() {},
    }),
  });
  const client = new DebugClient('', '', 'mino');
  client.connect(toClient, { write: (data: string) => session.handle(JSON.parse(data.slice(data.indexOf('{')))) });

  onTestFinished(() => {
    session.dispose();
    // The protocol numbers messages from 1, and a stop comes after the response to the request that led to it.
    expect(sent.map(({ seq }) => seq)).toEqual(sent.map((_, index) => index + 1));
    sent.forEach(({ event, body }, index) => {
      if (event !== 'stopped' || body.preserveFocusHint) return;
      const since = sent.slice(sent.slice(0, index).findLastIndex((message) => message.event === 'stopped') + 1, index);
      expect(since.map(({ command }) => command).join()).toMatch(
        /configurationDone|next|step|ontinue|goto|pause|restart/,
      );
    });
  });

  const stop = async (command: string, args = {}) => {
    const stopped = new Promise((resolve) => client.once('stopped', resolve));
    await client.send(command, { ...thread, ...args });
    const { body } = await stopped;
    const [frame] = (await client.stackTraceRequest(thread)).body.stackFrames;
    return { ...body, line: frame.line, column: frame.column, name: frame.name };
  };
  const capabilities = (await client.initializeRequest({ adapterID: 'mino', ...abilities })).body;
  await Promise.all([
    new Promise((resolve) => client.once('initialized', resolve)),
    client.launchRequest({ program: source.path }),
  ]);
  await configure?.(client);
  const value = async (expression: string) => (await client.evaluateRequest({ expression })).body.result;
  const children = async (variablesReference: number) =>
    (await client.variablesRequest({ variablesReference })).body.variables;
  const next = (event: string) => new Promise((resolve) => client.once(event, resolve));
  const events = () => sent.flatMap(({ event }) => event ?? []);
  const replaceLine = (line: number, text: string) => {
    const span = { line, column: 0, endLine: line, endColumn: lines[line].length };
    lines.splice(line, 1, ...text.split('\n'));
    document.edited(line);
    session.edited({ span, text });
  };
  return {
    next,
    events,
    replaceLine,
    client,
    capabilities,
    stop,
    value,
    children,
    sent,
    session,
    lines,
    document,
    first: await stop('configurationDone'),
  };
}

const at =
  (...breakpoints: object[]) =>
  (client: DebugClient) =>
    client.setBreakpointsRequest({ source, breakpoints });

test('with no breakpoints it stops at the first step, and stays paused at either end', async () => {
  const { first, stop, value, capabilities, sent } = await launch(SAMPLE);
  expect(capabilities).toMatchObject({ supportsStepBack: true, supportsDataBreakpoints: true });
  expect(first).toMatchObject({ reason: 'entry', line: 2, name: '1 1 1 (step 1 of 8)', threadId: 1 });
  expect(await value('tiles')).toBe('2');
  expect((await stop('stepBack')).line).toBe(2);
  expect(await stop('continue')).toMatchObject({ line: 9, description: 'End of the game' });
  expect([(await stop('next')).line, await value('tiles')]).toEqual([9, '15']);
  expect(await stop('reverseContinue')).toMatchObject({ line: 2, description: 'Start of the game' });
  expect(sent.map(({ event }) => event)).not.toContain('terminated');
});

test('it runs to the first breakpoint or failed expect, and restarts', async () => {
  const { first, stop } = await launch('1 1 1\nexpect score 3\n1 0 0, 1 2 2', at({ line: 3, column: 8 }));
  expect(first).toMatchObject({
    reason: 'exception',
    line: 2,
    text: 'The file expects score 3, but the rules give 0.',
  });
  expect(await stop('continue')).toMatchObject({ reason: 'breakpoint', line: 3, column: 8 });
  expect((await stop('restart')).line).toBe(2);
});

test('a bad breakpoint says why, and the others still work', async () => {
  const { client, stop } = await launch(SAMPLE);
  const { body } = await at(
    { line: 3, condition: 'score =' },
    { line: 4, hitCondition: 'often' },
    { line: 4, logMessage: '{nope}' },
    { line: 99 },
    { line: 5 },
  )(client);
  expect(body.breakpoints.map(({ verified, message }) => verified || message)).toEqual([
    expect.stringMatching(/write ==/),
    expect.stringMatching(/hit count/),
    expect.stringMatching(/no variable "nope"/),
    expect.stringMatching(/no statement/),
    true,
  ]);
  expect(
    (await client.setBreakpointsRequest({ source: { path: '/b.mino' }, breakpoints: [{ line: 3 }] })).body
      .breakpoints[0].verified,
  ).toBe(false);
  expect(await stop('continue')).toMatchObject({ line: 5, hitBreakpointIds: [body.breakpoints[4].id] });
});

test('a logpoint prints in both directions, obeys its condition, and never stops', async () => {
  const { first, stop, sent } = await launch(
    SAMPLE,
    at({ line: 5, logMessage: 'score {score}' }, { line: 6, logMessage: 'no', condition: 'score == 0' }),
  );
  expect([first.line, (await stop('reverseContinue')).line]).toEqual([9, 2]);
  expect(sent.filter(({ event }) => event === 'output').map(({ body }) => body.output)).toEqual([
    'score 1\n',
    'score 1\n',
  ]);
});

test('a filter takes a condition', async () => {
  const { first } = await launch(SAMPLE, (client) =>
    client.setExceptionBreakpointsRequest({
      filters: [],
      filterOptions: [{ filterId: 'cleared', condition: 'score == 2' }],
    }),
  );
  expect(first).toMatchObject({ description: 'Line cleared', line: 9 });
});

test('when a cell last changed is one Reverse Continue, and references expire', async () => {
  const { client, stop, children } = await launch('1 0 0\n1 0 1\n1 1 3\n1 2 3');
  await stop('continue');
  const [state] = (await client.scopesRequest({ frameId: 1 })).body.scopes;
  const rows = await children(
    (await children(state.variablesReference)).find(({ name }) => name === 'green')!.variablesReference,
  );
  expect(rows.map(({ value }) => value).slice(4)).toEqual(['|...X|', '|XX.X|']);
  const { dataId } = (
    await client.dataBreakpointInfoRequest({ variablesReference: rows[5].variablesReference, name: '1' })
  ).body;
  await client.setDataBreakpointsRequest({ breakpoints: [{ dataId: dataId! }] });
  expect(await stop('reverseContinue')).toMatchObject({
    reason: 'data breakpoint',
    line: 2,
    description: 'green[5][1] changed from "." to "X"',
  });
  await expect(children(state.variablesReference)).rejects.toThrow(/earlier stop/);
  await client.setDataBreakpointsRequest({ breakpoints: [] });
  expect((await stop('continue')).description).toBe('End of the game');
});

test('a log is stepped a line at a time, into its events, and by Jump to Cursor', async () => {
  const { client, stop, value } = await launch(writeLog(played(SAMPLE)));
  expect(await stop('stepIn')).toMatchObject({ line: 3, name: 'landed (event 1 of 2)' });
  expect(await stop('stepOut')).toMatchObject({ line: 3, name: '2 3 0 (step 2 of 8)' });
  const [{ id }] = (await client.gotoTargetsRequest({ source, line: 5 })).body.targets;
  expect([(await stop('goto', { targetId: id })).reason, await value('score')]).toEqual(['goto', '1']);
});

test('it offers inline places and completions, and refuses what it does not know', async () => {
  const { client } = await launch('rules pivot\nqueue T, cw');
  const labels = async (text: string) =>
    (await client.completionsRequest({ text, column: text.length + 1 })).body.targets.map(({ label }) => label);
  expect((await client.send('breakpointLocations', { source, line: 2 })).body.breakpoints).toEqual([
    { line: 2, column: 1 },
    { line: 2, column: 10 },
  ]);
  expect(await labels('sc')).toContain('score');
  expect(await labels('1 + active.f')).toEqual(['piece', 'facing', 'cells']);
  await expect(client.send('setVariable', {})).rejects.toThrow(/no request "setVariable"/);
  await expect(launch('oops')).rejects.toThrow(/no step to debug/);
});

test('an edit while paused refolds the game, and keeps the place and the breakpoints', async () => {
  const { stop, value, session, lines, document } = await launch(
    '1 0 0\n1 1 1\n1 2 2\n1 3 3\n1 0 0',
    at({ line: 2 }, { line: 4 }),
  );
  lines.unshift('2 0 0');
  document.edited(0);
  session.edited({ span: { line: 0, column: 0, endLine: 0, endColumn: 0 }, text: '2 0 0\n' });
  expect([await value('line'), await value('tiles')]).toEqual(['3', '8']);
  expect((await stop('continue')).line).toBe(5);
});

test('Continue across a million steps can be paused, and then goes on', async () => {
  const { client, stop } = await launch('1 0 0\n'.repeat(1_000_000));
  await client.continueRequest(thread);
  const paused = await stop('pause');
  expect([paused.reason, paused.line < 1_000_000]).toEqual(['pause', true]);
  expect((await stop('continue')).line).toBe(1_000_000);
});

test('a frame has no end, so that an editor selects nothing', async () => {
  const { client, stop } = await launch(SAMPLE);
  await stop('stepIn');
  const { stackFrames } = (await client.stackTraceRequest(thread)).body;
  expect(stackFrames.map(({ line, endLine, endColumn }) => [line, endLine, endColumn])).toEqual([
    [3, undefined, undefined],
    [3, undefined, undefined],
  ]);
});

test('Restart ends the last stop before it makes the next, and takes new arguments', async () => {
  const { stop, events, first } = await launch('1 1 1\nexpect score 3', at({ line: 2 }));
  expect(first.reason).toBe('exception');
  const restarted = await stop('restart', { arguments: { program: source.path, stopOnEntry: true } });
  expect(restarted).toMatchObject({ reason: 'entry', line: 1 });
  expect(events()).toEqual(['initialized', 'stopped', 'continued', 'stopped']);
});

test('Restart with another program asks for its breakpoints, and one that cannot start leaves the game', async () => {
  const { client, stop, next, value } = await launch(SAMPLE);
  await expect(client.send('restart', { arguments: { program: '/empty.mino' } })).rejects.toThrow(/no step/);
  expect(await value('tiles')).toBe('2');
  await Promise.all([next('initialized'), client.send('restart', { arguments: { program: '/b.mino' } })]);
  await client.setBreakpointsRequest({ source: { path: '/b.mino' }, breakpoints: [{ line: 2 }] });
  expect((await stop('configurationDone')).name).toBe('3 0 1 (step 2 of 2)');
});

test('without debugging it passes every stop, prints the result and ends', async () => {
  const { client, next, sent } = await launch(`${SAMPLE}expect score 3`, at({ line: 3 }));
  const from = sent.length;
  await Promise.all([
    next('terminated'),
    client.send('restart', { arguments: { program: source.path, noDebug: true } }),
  ]);
  expect(
    sent.slice(from).flatMap(({ event, body }) => (event ? (body?.output ?? body?.exitCode ?? event) : [])),
  ).toEqual([
    'continued',
    'Line 10: The file expects score 3, but the rules give 2.\n',
    'After 8 steps: score 2, tiles 15.\n',
    1,
    'terminated',
  ]);
});

test('an edit that outdates the frame or the reason stops again, without taking the focus', async () => {
  const { client, next, replaceLine, events, value, children } = await launch('1 1 1\nexpect tiles 4', at({ line: 2 }));
  const [state] = (await client.scopesRequest({ frameId: 1 })).body.scopes;
  replaceLine(0, '1 1 1\n1 2 2');
  expect((await next('stopped')).body).toMatchObject({ reason: 'pause', preserveFocusHint: true });
  expect((await client.stackTraceRequest(thread)).body.stackFrames).toMatchObject([{ line: 3 }]);
  expect(await children(state.variablesReference)).not.toEqual([]);
  replaceLine(0, '1 1 1 # a note');
  await value('tiles');
  expect(events()).toEqual(['initialized', 'stopped', 'continued', 'stopped']);
  replaceLine(0, '# a note\n1 1 1');
  expect((await next('stopped')).body.preserveFocusHint).toBe(true);
  expect(events().slice(4)).toEqual(['stopped']);
});

test('only a client that takes `invalidated` is sent it', async () => {
  for (const supportsInvalidatedEvent of [true, false]) {
    const { replaceLine, events } = await launch(SAMPLE, undefined, { supportsInvalidatedEvent });
    replaceLine(5, '1 0 0');
    expect(events().includes('invalidated')).toBe(supportsInvalidatedEvent);
  }
});

test('Reverse Continue stops once at a change that the paused step has made', async () => {
  const { client, stop } = await launch('1 0 0\n1 1 1\n1 2 2');
  await stop('continue');
  const watch = (dataId: string) => client.setDataBreakpointsRequest({ breakpoints: [{ dataId }] });
  await watch('tiles');
  expect(await stop('reverseContinue')).toMatchObject({ line: 3, description: 'tiles changed from 4 to 6' });
  await watch('tiles');
  expect(await stop('reverseContinue')).toMatchObject({ line: 2, description: 'tiles changed from 2 to 4' });
  expect([(await stop('continue')).line, (await stop('reverseContinue')).line]).toEqual([3, 2]);

  // One event into the second step, the block has landed on green and not yet on blue.
  await stop('stepBack');
  await stop('stepIn');
  await watch('green');
  expect(await stop('reverseContinue')).toMatchObject({ line: 2, name: 'landed (event 1 of 2)' });
  await watch('blue');
  expect(await stop('reverseContinue')).toMatchObject({ line: 1, reason: 'data breakpoint' });
});

test('with only breakpoints that cannot work, it stops at the first step', async () => {
  const { first } = await launch(SAMPLE, at({ line: 3, condition: 'scroe > 1' }, { line: 99 }));
  expect(first).toMatchObject({ reason: 'entry', line: 2 });
});

test.each([
  [{ line: 1, column: 2 }, ['1:8', '1:15']],
  [{ line: 1, column: 8, endColumn: 14 }, ['1:8']],
  [{ line: 1, column: 15, endLine: 2, endColumn: 1 }, ['1:15', '2:1']],
  [{ line: 3, column: 7 * 1500 }, ['3:10501']],
])('the places for breakpoints in %j', async (range, places) => {
  const { client } = await launch(`1 0 0, 1 1 1, 1 2 2\n1 0 0, 1 1 1\n${'1 0 0, '.repeat(1501)}`);
  const { breakpoints } = (await client.send('breakpointLocations', { source, ...range })).body;
  expect(breakpoints.map(({ line, column }) => `${line}:${column}`)).toEqual(places);
});

test.each([
  ['1 3 1', 'green', '5:|.X..|'],
  ['1 3 1', 'blue', '3:|.....X|'],
  ['rules pivot place O north 0 0', 'board', '1:|OO........| 0:|OO........|'],
  ['rules pivot queue T', 'board', 'empty'],
])('after %j, the variable %s starts with its tiles', async (text, board, shown) => {
  expect(await (await launch(text)).value(board)).toBe(shown);
});

test.each([
  ['games/a.mino', 'relative'],
  ['..\\a.mino', 'relative'],
  ['/a.mino', 'absolute'],
  ['C:\\a.mino', 'absolute'],
  ['\\\\server\\a.mino', 'absolute'],
  ['untitled:a.mino', 'uri'],
])('the program %s is %s', (path, form) => {
  expect(formOf(path)).toBe(form);
});
