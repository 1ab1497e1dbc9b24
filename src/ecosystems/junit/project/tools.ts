/** A build tool or runner whose suite needs no policy. */
export interface Tool {
  name: string;
  /** The files that mark a project's top folder. */
  manifest: RegExp;
  /** What such a file must hold, if other tools use it too. */
  namedAs?: string;
  /** By their path from that folder. A project without one has no suite. */
  testFile: RegExp;
  /** What one of those must hold, if other tools name theirs alike. */
  usedAs?: RegExp;
  /** The files that show a change to be about such a project. */
  sources: RegExp;
  program: string;
  /** The script that a project commits in place of the program. */
  wrapper?: string;
  /** They turn off whatever stops at a failure or reuses results. */
  args: string[];
  report: string;
}

const JVM_TEST = /(^|\/)src\/test\/.*\.(java|kt|scala|groovy)$/;
const JVM_SOURCES = /\.(java|kts?|scala|groovy|gradle)$|(^|\/)(pom\.xml$|src\/(main|test)\/resources\/)/;
const RUBY_SOURCES = /\.(rb|erb|rake|gemspec)$|(^|\/)Gemfile$/;

const PHPUNIT: Tool = {
  name: 'phpunit',
  manifest: /(^|\/)phpunit(\.dist)?\.xml(\.dist)?$/,
  testFile: /Test\.php$|\.phpt$/,
  sources: /\.(phpt?|twig)$|(^|\/)composer\.json$/,
  program: 'phpunit',
  args: ['--no-coverage', '--do-not-cache-result', '--log-junit=wasred-phpunit.xml', '--filter={classes:|}'],
  report: 'wasred-phpunit.xml',
};

export const TOOLS: Tool[] = [
  {
    name: 'maven',
    manifest: /(^|\/)pom\.xml$/,
    testFile: /(^|\/)(src\/)?test\/.*\.(java|kt|scala|groovy)$/,
    sources: JVM_SOURCES,
    program: 'mvn',
    wrapper: 'mvnw',
    args: [
      ...['--batch-mode', 'test', '-Dmaven.test.failure.ignore=true', '-Dsurefire.skipAfterFailureCount=0'],
      ...['-DtrimStackTrace=false', '-DfailIfNoTests=false', '-Dsurefire.failIfNoSpecifiedTests=false'],
      '-Dtest={classes:,}',
    ],
    report: '**/target/surefire-reports/TEST-*.xml',
  },
  {
    name: 'gradle',
    manifest: /(^|\/)(build|settings)\.gradle(\.kts)?$/,
    testFile: JVM_TEST,
    sources: JVM_SOURCES,
    program: 'gradle',
    wrapper: 'gradlew',
    args: [
      ...['--no-daemon', '--no-build-cache', '--continue', 'test'],
      ...['--init-script={gradle_settings}', '--tests=*{classes}*'],
    ],
    report: '**/build/test-results/test*/*.xml',
  },
  {
    name: 'rspec',
    manifest: /(^|\/)(\.rspec|Gemfile|[^/]+\.gemspec)$/,
    testFile: /^spec\/.*_spec\.rb$/,
    sources: RUBY_SOURCES,
    program: 'rspec',
    args: ['--no-fail-fast', '--require={rspec_reporter}', '{files}'],
    report: 'wasred-rspec.xml',
  },
  {
    name: 'minitest',
    manifest: /(^|\/)(Rakefile|Gemfile|[^/]+\.gemspec)$/,
    testFile: /^test\/((.*\/)?test_[^/]*|.*_test|[^/]*helper)\.rb$/,
    usedAs: /^[^#\n]*(\bminitest\b|rails\/test_help)/im,
    sources: RUBY_SOURCES,
    program: 'ruby',
    args: ['-Ilib', '-Itest', '-I.', '{minitest_runner}', '{files}'],
    report: 'wasred-minitest.xml',
  },
  PHPUNIT,
  // Without its settings, PHPUnit has to be told where the tests are.
  {
    ...PHPUNIT,
    manifest: /(^|\/)composer\.json$/,
    namedAs: '"phpunit/phpunit"',
    testFile: /^tests\/.*Test\.php$/,
    args: [...PHPUNIT.args, 'tests'],
  },
];

/** The tool of a detected suite, whose name starts with the tool's. */
export function toolOf({ name, declared }: { name: string; declared: boolean }): Tool | undefined {
  return declared ? undefined : TOOLS.find((tool) => name.startsWith(tool.name));
}
