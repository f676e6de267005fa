// The Java debugger cannot be installed for these tests, so they imitate it. The shapes of the responses follow
// VariablesRequestHandler.java in microsoft/java-debug.
import { expect, test } from 'vitest';
import { Watch } from '../../../engine/checks/watch/watch';
import { panelOf } from './debugger';

const SOURCE = `import java.util.*;
public class Main {
  static int[][] green = new int[6][4], blue = new int[6][4]; // not[0][0]
  static List<List<Integer>> boxed;
  static void put(int[][] board) { int hidden = 0; board[5][1] = 1; }
  public static void main(String[] args) { Well well = new Well(); put(green); }
}`;

function javaDebugger() {
  const containers: (() => object[])[] = [];
  const toStringCalls: string[] = [];
  const evaluated: string[] = [];
  const holding = (children: () => object[]) => containers.push(children);
  const list = (type: string, items: object[]) => ({
    type,
    value: `${type}@${containers.length}`,
    indexedVariables: items.length,
    variablesReference: holding(() => items.map((item, index) => ({ ...item, name: String(index) }))),
  });
  const lazy = (type: string, id: number, text: string, fields: object[] = []) => ({
    type,
    value: `${type}@${id}`,
    presentationHint: { lazy: true },
    variablesReference: holding(() => {
      toStringCalls.push(type);
      return [{ name: '', type: '', value: `${type}@${id} "${text}"`, variablesReference: holding(() => fields) }];
    }),
  });
  const board = (type: string, tileColumn: number, cell = (value: number): object => ({ value: String(value) })) =>
    list(
      type,
      [0, 1, 2, 3, 4, 5].map((row) =>
        list(
          type,
          [0, 1, 2, 3].map((column) => cell(Number(row === 5 && column === tileColumn))),
        ),
      ),
    );
  const statics = {
    green: board('int[]', 0),
    blue: board('int[]', 1),
    boxed: board('ArrayList', 2, (value) => lazy('Integer', 900 + value, String(value))),
  };
  const locals = holding(() => [
    { ...lazy('Well', 800, 'a well', [{ ...board('int[]', 3), name: 'rows' }]), name: 'well' },
  ]);
  const responses = {
    stackTrace: () => ({ stackFrames: [{ id: 1, line: 6, source: { path: '/Main.java' } }] }),
    scopes: () => ({ scopes: [{ name: 'Local', variablesReference: locals }] }),
    variables: ({ variablesReference }) => ({ variables: containers[variablesReference - 1]() }),
    evaluate({ expression }) {
      evaluated.push(expression);
      if (!statics[expression]) throw new Error(`${expression} cannot be resolved to a variable`);
      return { ...statics[expression], result: statics[expression].value };
    },
  };
  const session = { id: 'java', send: async (command, args) => responses[command](args), selectedFrameId: () => 1 };
  return { session, toStringCalls, evaluated };
}

test('static fields and boxed numbers are read, and an object with a toString() is opened only when the user allows it', async () => {
  const { session, toStringCalls, evaluated } = javaDebugger();
  let choice;
  const watch = new Watch({
    readSource: async () => SOURCE,
    loadChoice: () => choice,
    saveChoice: (_, saved) => (choice = saved),
    show() {},
  });
  const lastRows = () => panelOf(watch.view).figures.map(({ title, tiles }) => `${title} ${tiles.slice(-4)}`);

  await watch.handle(session, { kind: 'stopped', threadId: 1 });
  expect(lastRows()).toEqual(['boxed ..#.', 'green #...', 'blue .#..']);
  expect(toStringCalls).toEqual(['Integer', 'Integer']);
  expect(evaluated).not.toContain('not');
  expect(evaluated).not.toContain('hidden');
  expect(panelOf(watch.view).actions).toContain('Look Inside Objects');

  await watch.choose({ mayRunProperties: true });
  expect(lastRows()).toContain('well.rows ...#');
  expect(toStringCalls).toContain('Well');
});
