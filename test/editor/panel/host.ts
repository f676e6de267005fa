// An editor of strings, for the panel's controller. It stands for any host, and is no mock of VS Code.
import { inEnglish } from '../../../engine/core/messages/say';
import { PanelController } from '../../../engine/editor/panel/controller';
import { GameDocument } from '../../../engine/game/play/document';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';

export function fileOf(name: string, text: string) {
  const file = {
    id: name,
    name,
    text,
    isVisible: true,
    cursor: { line: 0, column: 0 },
    document: undefined! as GameDocument,
    through: async () => file.document.read(),
  };
  const lines = {
    get lineCount() {
      return file.text.split('\n').length;
    },
    lineAt: (line: number) => file.text.split('\n')[line],
  };
  file.document = new GameDocument(lines, name.endsWith('.jsonl') ? 'log' : 'source', DEFAULT_RULES);
  return file;
}

type TestFile = ReturnType<typeof fileOf>;

export function panelWith(lock?) {
  const seen = { updates: [], actions: [], lock, marked: undefined, clipboard: '' };
  const type = (file: TestFile, edits) => {
    const offset = (line: number, column: number) =>
      file.text.split('\n').slice(0, line).join('\n').length + Math.min(1, line) + column;
    for (const { span, text } of edits.toReversed())
      file.text =
        file.text.slice(0, offset(span.line, span.column)) +
        text +
        file.text.slice(offset(span.endLine, span.endColumn));
    file.document.edited(0);
    controller.edited(file, edits.toReversed());
  };
  const controller = new PanelController<TestFile>(
    {
      say: inEnglish,
      // What is posted must survive being sent to a webview.
      post: (update) => seen.updates.push(JSON.parse(JSON.stringify(update))),
      isVisible: ({ isVisible }) => isVisible,
      edit: async (file, edits) => (type(file, edits), true),
      moveCursor: (file, position) => (file.cursor = position),
      markLine: (_, line) => (seen.marked = line),
      act: async (action, { name }) => void seen.actions.push(`${action} ${name}`),
      newGame: () => seen.actions.push('newGame'),
      copy: async (text) => ((seen.clipboard = text), true),
      saveSvg: async () => undefined,
      keepLock: (kept) => (seen.lock = kept && JSON.parse(JSON.stringify(kept))),
    },
    lock,
  );
  const last = (kind: string) => seen.updates.findLast(({ type }) => type === kind);
  return {
    controller,
    seen,
    type,
    last,
    goTo: (file: TestFile, line: number) => controller.follow(file, (file.cursor = { line, column: 0 }), true),
    send: (kind: string, rest = {}) => controller.receive({ type: kind, ...rest }),
    view: async () => (await controller.receive({ type: 'ready' }), last('view').view),
  };
}
