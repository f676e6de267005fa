// What esbuild makes, for the full build and the watch build.
export const common = {
  bundle: true,
  metafile: true,
  target: 'es2023',
  // The first selects immer's production build. The second is for dependencies written as ES modules.
  define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': '__filename' },
  minifySyntax: true,
  external: ['vscode'],
  logLevel: 'warning',
};
export const node = { platform: 'node', format: 'cjs', mainFields: ['module', 'main'] };
export const browser = { platform: 'browser', minify: true };

export const libraryBundles = [
  { ...node, entryPoints: { index: 'engine/index.ts' } },
  { ...node, entryPoints: { index: 'engine/index.ts' }, format: 'esm', outExtension: { '.js': '.mjs' } },
];

export const extensionBundles = [
  { ...node, entryPoints: { extension: 'extension/activate-node.ts' }, minify: true },
  { ...browser, entryPoints: { 'extension-web': 'extension/activate.ts' }, format: 'cjs' },
  { ...browser, entryPoints: { webview: 'extension/web/webview.ts' } },
  { ...browser, entryPoints: { webview: 'extension/web/webview.css' } },
];
