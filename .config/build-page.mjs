import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const MAX_BYTES = 1_000_000;

/** Writes dist/mino.html, with its script and style inside it. Its policy lets it run that script, and load nothing. */
export async function buildPage(options) {
  const entryPoints = ['extension/web/page/main.ts', 'extension/web/page/page.css'];
  const result = await build({ ...options, entryPoints, outdir: 'dist', write: false, charset: 'utf8' });
  const [script, style] = ['.js', '.css'].map(
    (suffix) => result.outputFiles.find(({ path }) => path.endsWith(suffix)).text,
  );
  const hash = createHash('sha256').update(script).digest('base64');
  const html = `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mino</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<body>
<script id="data" type="application/json">{"files":[]}</script>
<script>${script}</script>
</body>
</html>`;
  if (Buffer.byteLength(html) > MAX_BYTES) throw new Error(`The page has grown past ${MAX_BYTES} bytes.`);
  writeFileSync('dist/mino.html', html);
  return result;
}
