import * as vscode from 'vscode';
import { msg } from '../../engine/core';
import { formOf } from '../../engine/editor';
import type { BoardPanel } from '../board/board';
import { baseName } from '../convert';
import { currentPlace } from '../current';
import { LOG, SOURCE, type Games } from '../games';
import { complain } from '../words';
import { InlineAdapter, type RecordOn } from './adapter';

const TYPE = 'mino';

export function registerDebugger(games: Games, board: BoardPanel, recordOn?: RecordOn): vscode.Disposable[] {
  return [
    vscode.debug.registerDebugConfigurationProvider(TYPE, {
      // F5 with no launch.json gives an empty configuration, which means the active file.
      resolveDebugConfiguration(_folder, configuration) {
        const document = currentPlace()?.document;
        if (configuration['program'] !== undefined) return configuration;
        if (!document || !games.get(document)) return void complain(msg('debug.openFirst'));
        // The adapter opens the console when it has something to say.
        return {
          internalConsoleOptions: 'neverOpen',
          ...configuration,
          type: TYPE,
          request: 'launch',
          name: baseName(document.uri),
          program: document.uri.toString(),
        };
      },
      resolveDebugConfigurationWithSubstitutedVariables(folder, configuration) {
        const base = (folder ?? vscode.workspace.workspaceFolders?.[0])?.uri;
        const resolved = { ...configuration };
        for (const field of ['program', 'solution']) {
          const path: unknown = configuration[field];
          if (typeof path !== 'string' || formOf(path) !== 'relative') continue;
          if (!base) return void complain(msg('debug.noFolder', { program: path }));
          resolved[field] = vscode.Uri.joinPath(base, ...path.split(/[\\/]/)).toString();
        }
        return resolved;
      },
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory(TYPE, {
      createDebugAdapterDescriptor: (session) =>
        new vscode.DebugAdapterInlineImplementation(new InlineAdapter(games, board, recordOn, session)),
    }),
    // With nothing to evaluate under the pointer, VS Code shows the language's hover, and so the board.
    vscode.languages.registerEvaluatableExpressionProvider([SOURCE, LOG], {
      provideEvaluatableExpression: () => undefined,
    }),
  ];
}
