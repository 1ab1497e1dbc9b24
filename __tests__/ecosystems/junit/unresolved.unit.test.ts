import { expect, test } from 'vitest';
import { unresolvedDependency } from '../../../src/ecosystems/junit/runner/unresolved.ts';

const failing = (error, exception) =>
  [
    '[ERROR] The build could not read 1 project -> [Help 1]',
    `[ERROR]     ${error} -> [Help 2]`,
    '[ERROR] [Help 1] http://example.test/ProjectBuildingException',
    `[ERROR] [Help 2] http://example.test/${exception}`,
  ].join('\n');

test('a build extension that Maven cannot fetch is named', () => {
  const error = 'Unresolveable build extension: Plugin shop:packer:1 could not be resolved';
  expect(unresolvedDependency(failing(error, 'PluginManagerException'), false)).toBe(error);
});

test('a build file that Maven cannot read is no missing dependency', () => {
  expect(unresolvedDependency(failing('Non-parseable POM', 'ModelParseException'), false)).toBeUndefined();
});
