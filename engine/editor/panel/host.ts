import type { Message, Say } from '../../core';
import type { GameDocument } from '../../game';
import type { Edit, Position } from '../services/edit';
import type { Lock } from './lock';
import type { Update } from './view';

/** A game in an editor. */
export interface PanelFile {
  readonly id: string;
  readonly name: string;
  /** Resolves once the statements up to the line are known. */
  through(line?: number): Promise<GameDocument>;
}

/** The editor's commands that the panel runs on its file, since the editor does not have the focus. */
export const FILE_ACTIONS = ['undo', 'redo', 'saveFile', 'debug', 'showFile'] as const;
export type FileAction = (typeof FILE_ACTIONS)[number];

/** All that the panel's controller needs of VS Code, or of the page. */
export interface PanelHost<File extends PanelFile> {
  readonly say: Say;
  /** Sends to whatever draws the panel. */
  post(update: Update): void;
  /** Whether the file's text is on the screen. The panel never writes into a hidden file. */
  isVisible(file: File): boolean;
  /** Resolves to whether the edits were made. */
  edit(file: File, edits: readonly Edit[]): Promise<boolean>;
  moveCursor(file: File, position: Position): void;
  /** Highlights a line without moving the cursor. `undefined` removes the highlight. */
  markLine(file: File, line: number | undefined): void;
  act(action: FileAction, file: File): Promise<void>;
  newGame(): void;
  /** Resolves to whether the text is now on the clipboard. */
  copy(text: string): Promise<boolean>;
  /** Resolves to what to tell the user, if anything. */
  saveSvg(file: File, svg: string): Promise<Message | undefined>;
  /** Keeps the lock for the next time that the panel is opened. */
  keepLock(lock: Lock | undefined): void;
}
