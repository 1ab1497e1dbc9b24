import type { Runner } from '../../runner.ts';
import source from './recorders/jasmine.cjs?raw';
import treeSource from './recorders/test-tree.cjs?raw';
import { record, TEST_END } from './recording.ts';
import { mayBeLoaded } from './targets.ts';

/** Every run loads all the files that Jasmine's settings or targets name, and the recorder picks the tests. */
export const jasmine: Runner = {
  selects: true,
  testEnd: TEST_END,
  lists: true,
  runs: mayBeLoaded,
  run: (request) =>
    record(request, {
      recorder: { name: 'jasmine.cjs', source },
      modules: { 'test-tree.cjs': treeSource },
      preload: false,
      seesEnd: true,
      saysNoTests: /No specs found/,
      args: (recorder) => [`--require=${recorder}`, ...request.suite.targets],
    }),
};
