import * as vscode from 'vscode';
import { msg } from '../../engine/core';
import { formOf } from '../../engine/editor';
import type { BoardPanel } from '../board/board';
import { baseName } from '../convert';
import { currentPlace } from '../current';
import { LOG, SOURCE, type Games } from '../games';
import { complain } from '../words';
import { InlineAdapter } from './adapter';

const TYPE = 'mino';

export function registerDebugger(games: Games, board: BoardPanel): vscode.Disposable[] {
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
        const program: unknown = configuration['program'];
        if (typeof program !== 'string' || formOf(program) !== 'relative') return configuration;
        const base = (folder ?? vscode.workspace.workspaceFolders?.[0])?.uri;
        if (!base) return void complain(msg('debug.noFolder', { program }));
        return { ...configuration, program: vscode.Uri.joinPath(base, ...program.split(/[\\/]/)).toString() };
      },
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory(TYPE, {
      createDebugAdapterDescriptor: (session) =>
        new vscode.DebugAdapterInlineImplementation(new InlineAdapter(games, board, session)),
    }),
    // With nothing to evaluate under the pointer, VS Code shows the language's hover, and so the board.
    vscode.languages.registerEvaluatableExpressionProvider([SOURCE, LOG], {
      provideEvaluatableExpression: () => undefined,
    }),
  ];
}
