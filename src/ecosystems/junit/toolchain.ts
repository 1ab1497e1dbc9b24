import { posix as path } from 'node:path';
import type { Suite } from '../../model/suite.ts';
import { nearestFile, type Toolchain, versionFile } from '../toolchain.ts';
import { javaReleaseFor } from './java-release.ts';
import { toolOf } from './project/tools.ts';

const SETUP_RUBY = { uses: 'ruby/setup-ruby@9eb537ca036ebaed86729dcb9309076e4c5c3b74', release: 'v1.314.0' };
const SETUP_JAVA = { uses: 'actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961', release: 'v5.7.0' };
const SETUP_PHP = { uses: 'shivammathur/setup-php@f3e473d116dcccaddc5834248c87452386958240', release: '2.37.2' };
const SETUP_DOTNET = { uses: 'actions/setup-dotnet@26b0ec14cb23fa6904739307f278c14f94c95bf1', release: 'v5.4.0' };

const DOWNLOADS = /\.m2\b|\.gradle\/(wrapper|caches\/modules-2)\b|\bcomposer\b.*\bcache\b|\.cache\/composer\b/i;
const SKIPS_NO_TESTS = String.raw`(?!.* (-D(skipTests|maven\.test\.skip)(=true)?|-x test)( |$))`;

type Language = NonNullable<Toolchain['languages']>[number];

/** The first release of setup-java always installed Zulu, and took `1.8` for Java 8. */
function forLaterJavaSetup({ 'java-version': version = '', ...inputs }: Record<string, string>) {
  return { ...inputs, distribution: inputs.jdkFile ? 'jdkfile' : 'zulu', 'java-version': version.replace(/^1\./, '') };
}

/** What the toolchains of the languages have in common. Caches and old actions are the whole ecosystem's matter. */
function language(tools: string[], action: RegExp) {
  const serves = (suite: Suite) => tools.includes(toolOf(suite)?.name ?? '');
  return { serves, setupAction: action, languageAction: action, downloads: DOWNLOADS, retired: [] };
}

const java: Language = {
  ...language(['maven', 'gradle'], /\/setup-(java|graalvm)@/),
  testCommand: new RegExp(
    `^${SKIPS_NO_TESTS}(.*[ /])?(mvnw?( \\S+)* (test|verify|package)|gradlew?( \\S+)* (test|check|build))( |$)`,
  ),
  testingInstall: new RegExp(`^${SKIPS_NO_TESTS}(.*[ /])?mvnw?( \\S+)* install( |$)`),
  releaseKey: /^(java|jdk)([-_]version)?$/i,
  async steps(tree, suite) {
    const file = await versionFile(tree, suite, ['.java-version'], /^java\s/m);
    return file ? [{ ...SETUP_JAVA, with: { distribution: 'temurin', 'java-version-file': file } }] : [];
  },
  async install(tree, suite, release) {
    const version = release?.replace(/^1\./, '') ?? String(await javaReleaseFor(tree, suite));
    return [{ ...SETUP_JAVA, with: { distribution: 'zulu', 'java-version': version } }];
  },
};

const ruby: Language = {
  ...language(['rspec', 'minitest'], /\/setup-ruby(-pkgs)?@/),
  testCommand: /(^|[ /])(rspec|rake (test|spec)|rails test)( |$)/,
  packageInstall: /^gem install /,
  releaseKey: /^ruby([-_]version)?$/i,
  async steps(tree, suite) {
    const file = await versionFile(tree, suite, ['.ruby-version'], /^ruby\s/m);
    return file ? [{ ...SETUP_RUBY, with: { 'working-directory': path.dirname(file) } }] : [];
  },
  async install(tree, suite, release) {
    const gemfile = path.join(suite.dir, 'Gemfile');
    const texts = await Promise.all([gemfile, `${gemfile}.lock`].map((file) => tree.text(file)));
    // Bundler refuses any other release than the Gemfile's, and a lock file names the one that it was made with.
    const named = /^ *ruby[ (]+["']?(?:~> *)?(\d+\.\d+(\.\d+)?)/m.exec(texts.join('\n'))?.[1];
    const setUp = { ...SETUP_RUBY, with: { 'ruby-version': release ?? named ?? '3.4' } };
    return tree.has(gemfile) ? [setUp] : [setUp, { run: `gem install ${toolOf(suite)?.name}` }];
  },
};

const php: Language = {
  ...language(['phpunit'], /\/setup-php@/),
  testCommand: /(^|[ /])(phpunit|composer (test|spec))( |$)/,
  packageInstall: /^composer( global)? require /,
  releaseKey: /^php([-_]versions?)?$/i,
  async steps(tree, suite) {
    const file = nearestFile(tree, suite, ['.php-version']);
    return file ? [{ ...SETUP_PHP, with: { 'php-version-file': file, coverage: 'none' } }] : [];
  },
  // Without a version, the action takes the platform that Composer's files name, or else the latest release.
  install: async (_tree, _suite, release) => [
    { ...SETUP_PHP, with: { ...(release && { 'php-version': release }), coverage: 'none' } },
  ],
};

const LANGUAGES = [java, ruby, php];
const SETUP_ACTION = /\/setup-(java|graalvm|gradle|ruby(-pkgs)?|php|dotnet|beam)@/;
const OTHER_TESTS = /(^|[ /])(ctest|(dotnet|mix) (test|spec))( |$)/;

/** For a suite that the policy declares, whose language may be any. */
export const toolchain: Toolchain = {
  languages: LANGUAGES,
  testCommand: new RegExp(
    [...LANGUAGES.map((one) => one.testCommand), OTHER_TESTS].map(({ source }) => source).join('|'),
  ),
  testingInstall: java.testingInstall,
  setupAction: SETUP_ACTION,
  languageAction: SETUP_ACTION,
  releaseKey: /^(java|ruby|php|dotnet)-version$/,
  downloads: DOWNLOADS,
  retired: [
    {
      address: 'actions/setup-java',
      upTo: 3,
      successor: (inputs, major) => ({ ...SETUP_JAVA, with: major > 1 ? inputs : forLaterJavaSetup(inputs) }),
    },
    {
      address: 'actions/setup-dotnet',
      upTo: 3,
      successor: ({ 'include-prerelease': previews, ...inputs }) => ({
        ...SETUP_DOTNET,
        with: { ...inputs, ...(previews === 'true' && { 'dotnet-quality': 'preview' }) },
      }),
    },
  ],
  steps: async (tree, suite) => (await Promise.all(LANGUAGES.map((one) => one.steps(tree, suite)))).flat(),
  install: async () => [],
};
