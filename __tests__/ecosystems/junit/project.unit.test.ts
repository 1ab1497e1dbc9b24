import { describe, expect, test } from 'vitest';
import { splitCommand } from '../../../src/ecosystems/junit/project/command.ts';
import { selectingArguments } from '../../../src/ecosystems/junit/runner/placeholders.ts';
import { findSuites } from '../../../src/ecosystems/suites.ts';
import { DEFAULT_POLICY } from '../../../src/policy/defaults.ts';
import { treeOf } from '../../support/javascript.ts';

describe('detection', () => {
  const NODE = ['package.json', 'src/a.js'];
  const ANDROID = ['android/build.gradle', 'android/app/build.gradle', 'android/app/src/test/java/ATest.java'];

  test.each([
    ['modules', ['pom.xml', 'a/pom.xml', 'a/src/test/java/ATest.java'], 'a/A.java', ['maven']],
    ['two builds', ['pom.xml', 'build.gradle', 'src/test/java/ATest.java'], 'data.csv', ['maven']],
    ['a Gemfile without specs', [...NODE, 'Gemfile'], 'Gemfile', ['node']],
    ['specs that the change leaves alone', [...NODE, 'Gemfile', 'spec/a_spec.rb'], 'src/a.js', ['node', 'rspec']],
    ['an app that it changes', [...NODE, ...ANDROID], 'android/app/A.kt', ['node', 'gradle:android']],
    ['a fixture', [...NODE, 'fixtures/a/pom.xml', 'fixtures/a/src/test/ATest.java'], 'fixtures/a/pom.xml', ['node']],
  ])('with %s', async (_, paths, changed, names) => {
    const manifest = { scripts: { test: 'node --test' } };
    const tree = treeOf(Object.fromEntries(paths.map((path) => [path, path === 'package.json' ? manifest : ''])));
    const suites = await findSuites(DEFAULT_POLICY, { paths: [{ path: changed }] }, tree, tree);
    expect(suites.map(({ name }) => name)).toEqual(names);
  });
});

describe('placeholders', () => {
  const argumentsOf = (command, ...tests) =>
    selectingArguments(
      { suite: { dir: '.', ...splitCommand(command) }, workspace: '.' },
      tests.map(([file, ...titles]) => ({ file, titles })),
    );

  test('part a line where the first one stands', () => {
    expect(splitCommand('make && run "--only={names:|}" -q')).toEqual({
      command: 'make && run',
      targets: ['--only={names:|}', '-q'],
    });
  });

  test.each(['{files}', 'run {files} | tee log', 'run --filter {names}'])('are refused in %s', (command) => {
    expect(() => splitCommand(command)).toThrow(/`command`/);
  });

  test('are joined or repeated', () => {
    const tests = [
      ['src/test/CartTest.java', 'a'],
      ['shop.OtherTest', 'b'],
    ];
    expect(argumentsOf(['mvn', '-Dtest={classes:,}'], ...tests)).toEqual(['-Dtest=CartTest,OtherTest']);
    expect(argumentsOf(['run', '--only={names}'], ...tests)).toEqual(['--only=a', '--only=b']);
  });

  test('hold nothing that a shell or an option parser reads', () => {
    expect(argumentsOf('run {names}', ['a', "-x '$(id)' `a`; b"])).toEqual(['.x....id....a...b']);
    expect(argumentsOf('run {classes}', ['$(id)Test.java'])).toBeUndefined();
    expect(argumentsOf('run {files}', ['package.json'], ['-a b.rb'])).toBeUndefined();
  });
});
