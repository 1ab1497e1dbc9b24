import type { Runner } from '../../runner.ts';
import treeSource from './recorders/test-tree.cjs?raw';
import source from './recorders/uvu.cjs?raw';
import { record, TEST_END } from './recording.ts';
import { mayBeLoaded } from './targets.ts';

/** uvu's targets are a folder and a regular expression. Every run loads all its files, and the recorder picks the tests. */
export const uvu: Runner = {
  selects: true,
  testEnd: TEST_END,
  lists: true,
  runs: mayBeLoaded,
  run: (request) =>
    record(request, {
      recorder: { name: 'uvu.cjs', source },
      modules: { 'test-tree.cjs': treeSource },
      preload: true,
      seesEnd: true,
      saysNoTests: /ENOENT.*scandir/,
      args: () => request.suite.targets,
    }),
};
