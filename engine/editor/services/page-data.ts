// The data that is embedded in a copy of the web page.
import * as v from 'valibot';
import type { Page } from '../../checks/shared';
import { isFailure, LANGUAGES, msg } from '../../core';
import { DEFAULT_RULES, findRules, readNamedRules, writeRules, type RuleSet, type RulesLoader } from '../../game';
import { freeName } from './files';

export const PageFile = v.object({
  name: v.string(),
  text: v.string(),
  /** The rules of a text that names none. */
  rules: v.string(),
  /** The rules file that the text, or `rules`, names. Its name has no folder. */
  rulesFile: v.optional(v.object({ name: v.string(), text: v.string() })),
  /** Where the cursor starts, from 0. Left out, it is at the end. */
  line: v.optional(v.number()),
  /** What the command found, as it would print it. */
  report: v.optional(v.string()),
  /** What the user's game drew at each finding. `png` is in base64. */
  screenshots: v.optional(v.array(v.object({ caption: v.string(), png: v.string() }))),
  /** A recording of a solution on this game. Only the command writes one, into the page itself. */
  recording: v.optional(
    v.object({
      source: v.string(),
      first: v.number(),
      pages: v.array(v.custom<Page>((page) => typeof page === 'object')),
    }),
  ),
  /** What the user's program printed for this game, if they pasted that. */
  prints: v.optional(v.string()),
});

export const PageData = v.object({
  language: v.optional(v.picklist(LANGUAGES)),
  summary: v.optional(v.string()),
  /** With none, the page shows an example. */
  files: v.array(PageFile),
});

export type PageFile = v.InferOutput<typeof PageFile>;
export type PageData = v.InferOutput<typeof PageData>;

/** The rules file to embed in the page, if these rules came from one. */
export function carried(rules: RuleSet | undefined): Pick<PageFile, 'rulesFile'> {
  return rules?.file?.path && rules.variant
    ? { rulesFile: { name: rules.name, text: writeRules(rules.variant.spec) } }
    : {};
}

export function loaderOn({ rulesFile }: PageFile): RulesLoader {
  let last: { readonly path: string; readonly loaded: ReturnType<RulesLoader> } | undefined;
  return (path) => {
    if (!rulesFile || !`/${path}`.endsWith(`/${rulesFile.name}`))
      return { code: 'bad-rules', message: msg('rules.notOnPage', { path }) };
    if (last?.path !== path) last = { path, loaded: readNamedRules(path, rulesFile.text) };
    return last.loaded;
  };
}

export function defaultRulesOn(file: PageFile): RuleSet {
  const rules = findRules(file.rules) ?? loaderOn(file)(file.rules);
  return isFailure(rules) ? DEFAULT_RULES : rules;
}

const SLOT = /(?<=<script id="data" type="application\/json">).*?(?=<\/script>)/s;

/** In the page's HTML, many games may share one rules file, so each rules text stands once and is named by its index. */
const Embedded = v.object({
  ...PageData.entries,
  rulesTexts: v.optional(v.array(v.string()), []),
  files: v.array(
    v.object({ ...PageFile.entries, rulesFile: v.optional(v.object({ name: v.string(), index: v.number() })) }),
  ),
});

/** No `<` is left in the data, so no text of the user's can end its element. */
export function pageWith(page: string, data: PageData): string {
  const rulesTexts = [...new Set(data.files.flatMap(({ rulesFile }) => rulesFile?.text ?? []))];
  const files = data.files.map(({ rulesFile, ...file }) => ({
    ...file,
    rulesFile: rulesFile && { name: rulesFile.name, index: rulesTexts.indexOf(rulesFile.text) },
  }));
  return page.replace(SLOT, () => JSON.stringify({ ...data, files, rulesTexts }).replaceAll('<', '\\u003c'));
}

/** Reads what `pageWith` wrote. */
export function embeddedData(json: string): PageData {
  const { rulesTexts, files, ...data } = v.parse(Embedded, JSON.parse(json));
  return {
    ...data,
    files: files.map(({ rulesFile, ...file }) => ({
      ...file,
      rulesFile: rulesFile && { name: rulesFile.name, text: rulesTexts[rulesFile.index] ?? '' },
    })),
  };
}

/** `files`, and after them each of `added` whose game is not there yet, under a name that is free. */
export function withFiles(files: readonly PageFile[], added: readonly PageFile[]): PageFile[] {
  const all = [...files];
  for (const file of added) {
    const name = freeName(
      file.name,
      all.map((other) => other.name),
    );
    if (!all.some((other) => isSameGame(other, file))) all.push({ ...file, name });
  }
  return all;
}

export function isSameGame(a: PageFile, b: PageFile): boolean {
  return a.text === b.text && a.rules === b.rules && a.rulesFile?.text === b.rulesFile?.text;
}
