// Rebuilds the extension, with source maps, whenever a source changes. `.vscode/tasks.json` reads what this prints.
import { context } from 'esbuild';
import { common, extensionBundles } from './bundles.mjs';

let running = 0;

const progress = {
  name: 'progress',
  setup(build) {
    build.onStart(() => void (running++ === 0 && console.log('Building the extension.')));
    build.onEnd(({ errors }) => {
      for (const { location, text } of errors)
        console.log(`${location?.file}:${location?.line}:${location?.column + 1}: error: ${text}`);
      if (--running === 0) console.log('Watching for changes.');
    });
  },
};

const options = { outdir: 'dist', minify: false, sourcemap: true, logLevel: 'silent', plugins: [progress] };
const contexts = await Promise.all(extensionBundles.map((bundle) => context({ ...common, ...bundle, ...options })));
await Promise.all(contexts.map((each) => each.watch()));
