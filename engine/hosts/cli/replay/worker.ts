// A thread that verifies the files that it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { DEFAULT_RULES } from '../../../game';
import { loaderOf } from '../input';
import { rulesNamed } from '../rules-files';
import { verify } from './verify';

const defaultRules = rulesNamed(String(workerData)) ?? DEFAULT_RULES;

parentPort?.on('message', (path: string) => {
  // A rule set contains functions, which cannot be sent between threads.
  void verify({ path }, defaultRules, loaderOf(path)).then((verdict) =>
    parentPort?.postMessage({ ...verdict, rules: undefined }),
  );
});
