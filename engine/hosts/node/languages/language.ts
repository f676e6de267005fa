// What Mino must know of a programming language. Each language is one file beside this one, and the
// code that runs inside the user's program is in `runtimes/`.
import type { SyntaxNode, Tree } from '@lezer/common';
import { createHash } from 'node:crypto';
import type { Launch } from '../child';

export interface TextRange {
  readonly from: number;
  readonly to: number;
}

export interface SourceFile {
  readonly path: string;
  readonly text: string;
  /** The folder of the program's main file. */
  readonly home: string;
  readonly isImported: boolean;
}

export interface Import {
  /** Where the imported file may be. The first of these that exists is the one. */
  readonly paths: readonly string[];
  /** The text that names it, if that must be changed to name the copy. */
  readonly specifier?: TextRange;
}

/** What a file's syntax tree says about the other files that it uses. */
export interface Outline {
  /** The file's name in the workspace. */
  readonly copyName: string;
  /** The text between the quotes of each string, but for those that name an import. */
  readonly strings: readonly TextRange[];
  readonly imports: readonly Import[];
}

export interface BuildContext {
  /** The main file's copy: its name and its text. */
  readonly file: string;
  readonly text: string;
  /** The folder of the user's own file. */
  readonly home: string;
  /** Where the copy is built and run. */
  readonly folder: string;
  readonly asJudge: boolean;
  /** Whether it is part of a project, and not one of a judge's solutions, which stand alone. */
  readonly inProject: boolean;
  /** `recording` is for a text from `instrument`, and `variants` for one that holds many edits. */
  readonly purpose: 'judging' | 'recording' | 'variants';
}

export type Start = Omit<Launch, 'cwd'>;

/** How one program is built and run. */
export interface Recipe {
  /** Files that the build needs beside the copies, by name. */
  readonly support?: Readonly<Record<string, string>>;
  /** Compiles it, or only checks its syntax. Of several, the first that works is taken. */
  readonly builds: readonly (readonly string[])[];
  /** For C and C++: what follows the source in each of `builds`, up to the name of the output. */
  readonly linkFlags?: readonly string[];
  /** Its command, given what the build printed. Undefined if it has no `main`. */
  run(printed: string): Start | undefined;
  /** The command of a process that runs the program again and again. See `warm.ts`. */
  serve?(printed: string): Start | undefined;
  readonly env?: NodeJS.ProcessEnv;
}

export interface CompiledSyntax {
  /** An expression for the number of the edit that is switched on. */
  readonly variant: string;
  /** The names of the variables that a node declares. */
  declaredBy(node: SyntaxNode, text: string): string[];
}

export interface LanguageSupport {
  outline(file: SourceFile): Outline;
  recipe(setting: BuildContext): Recipe;
  parse(text: string): Tree;
  /** The same program on the same lines, with calls that write its trace. See `recording/trace.ts` for the format. */
  instrument(text: string): string;
  /** Present if the language is too slow to compile once for each edit that is tried. */
  readonly compiled?: CompiledSyntax;
  /** Removes what says that the text is in another encoding than UTF-8, which every copy is in. */
  inUtf8?(text: string): string;
}

/** A name of plain letters that no message holds by chance, so that it can be replaced there by the user's. */
export function copyNameOf(path: string, extension: string): string {
  return `mino_source_${createHash('sha256').update(path).digest('hex').slice(0, 8)}${extension}`;
}
