// Answers a page's requests from its own folder. Nothing is served over a socket, and nothing can be written.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { programText } from '../capture';
import { exposeVariables } from './expose-variables';

export const PAGE_ORIGIN = 'http://game.localhost';

const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
/** The game's frame inherits this policy, which refuses every other origin before a request is made. */
const POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; media-src 'none'; form-action 'none'";
const INLINE_SCRIPT =
  /(<script\b(?![^>]*\b(?:src\s*=|type\s*=\s*["']?(?!["']|module|\w+\/javascript)))[^>]*>)(.*?)(?=<\/script)/gis;

export interface PageResponse {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer;
}

export class PageFiles {
  readonly url: string;
  readonly html: string;
  /** The scripts that the page asked for and that its folder lacks. */
  readonly missingScripts = new Set<string>();
  private readonly responses = new Map<string, PageResponse>();
  private scriptLengths = 0;

  constructor(private readonly path: string) {
    this.url = `${PAGE_ORIGIN}/${encodeURIComponent(basename(path))}`;
    const html = programText(readFileSync(path));
    // Blank lines and a source URL give an error in an inline script its line in the page.
    this.html = html.replace(INLINE_SCRIPT, (_, tag: string, script: string, at: number) => {
      const padding = (html.slice(0, at) + tag).replace(/[^\n]/g, '');
      return `${tag}${padding}${this.exposed(script)}\n//# sourceURL=${this.url}\n`;
    });
  }

  /** Every document is blank, since the game is written into a frame. */
  respond(url: string, isDocument: boolean): PageResponse {
    if (isDocument)
      return {
        status: 200,
        headers: { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': POLICY },
        body: Buffer.from('<body>'),
      };
    const response = this.responses.get(url) ?? this.read(new URL(url));
    this.responses.set(url, response);
    return response;
  }

  private exposed(script: string): string {
    return exposeVariables(script, (this.scriptLengths += script.length) - script.length);
  }

  private read({ origin, pathname }: URL): PageResponse {
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    const isScript = type.startsWith('text/javascript');
    const headers = { 'Content-Type': type, 'Cache-Control': 'max-age=86400, immutable' };
    try {
      const names = decodeURIComponent(pathname).split(/[/\\]/);
      // This refuses `..`, and hidden files such as `.env`.
      if (origin !== PAGE_ORIGIN || names.some((name) => name.startsWith('.')))
        throw new Error('Not one of the game’s files.');
      // A page that was built for a site's subfolder starts its paths with that folder's name, and many servers serve
      // the folder `public` at the root.
      const paths = [names, ['public', ...names], names.slice(2)].map((parts) => join(dirname(this.path), ...parts));
      const bytes = readFileSync(paths.find((path) => existsSync(path)) ?? '');
      return { status: 200, headers, body: isScript ? Buffer.from(this.exposed(programText(bytes))) : bytes };
    } catch {
      if (isScript || /\.[jt]sx?$/.test(pathname)) this.missingScripts.add(pathname.slice(1));
      return { status: 404, headers, body: Buffer.alloc(0) };
    }
  }
}
