import { posix as path } from 'node:path';
import { type Toolchain, versionFile } from '../toolchain.ts';

const SETUP_RUBY = { uses: 'ruby/setup-ruby@9eb537ca036ebaed86729dcb9309076e4c5c3b74', release: 'v1.314.0' };
const SETUP_JAVA = { uses: 'actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961', release: 'v5.7.0' };
const SETUP_DOTNET = { uses: 'actions/setup-dotnet@26b0ec14cb23fa6904739307f278c14f94c95bf1', release: 'v5.4.0' };

/** The first release of setup-java always installed Zulu, and took `1.8` for Java 8. */
function forLaterJavaSetup({ 'java-version': version = '', ...inputs }: Record<string, string>) {
  return { ...inputs, distribution: inputs.jdkFile ? 'jdkfile' : 'zulu', 'java-version': version.replace(/^1\./, '') };
}

export const toolchain: Toolchain = {
  testCommand:
    /(^|[ /])(rspec|phpunit|ctest|(rake|composer|dotnet|mix) (test|spec)|mvnw?( \S+)* (test|verify|package)|gradlew?( \S+)* (test|check|build))( |$)/,
  setupAction: /\/setup-(java|gradle|ruby|php|dotnet|beam)@/,
  downloads: /\.m2\b|\.gradle\/(wrapper|caches\/modules-2)\b|\bcomposer\b.*\bcache\b|\.cache\/composer\b/i,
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
  async steps(tree, suite) {
    const file = await versionFile(tree, suite, ['.ruby-version'], /^ruby\s/m);
    return file ? [{ ...SETUP_RUBY, with: { 'working-directory': path.dirname(file) } }] : [];
  },
};
