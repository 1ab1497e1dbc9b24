import type { Runner } from '../../runner.ts';
import { fileByFileIfAsked } from './file-by-file.ts';
import source from './recorders/tape.cjs?raw';
import treeSource from './recorders/test-tree.cjs?raw';
import { record, TEST_END } from './recording.ts';
import { mayBeLoaded } from './targets.ts';

/** tape's files share one process, as Mocha's do. Every run loads them all, and the recorder skips the other tests. */
export const tape: Runner = {
  selects: true,
  testEnd: TEST_END,
  lists: true,
  runs: mayBeLoaded,
  run: fileByFileIfAsked((request) =>
    record(request, {
      recorder: { name: 'tape.cjs', source },
      modules: { 'test-tree.cjs': treeSource },
      preload: true,
      seesEnd: true,
      args: () => request.suite.targets,
    }),
  ),
};
