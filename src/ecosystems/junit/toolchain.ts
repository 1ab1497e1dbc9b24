import { posix as path } from 'node:path';
import { type Toolchain, versionFile } from '../toolchain.ts';

const SETUP_RUBY = { uses: 'ruby/setup-ruby@9eb537ca036ebaed86729dcb9309076e4c5c3b74', release: 'v1.314.0' };

export const toolchain: Toolchain = {
  testCommand:
    /(^|[ /])(rspec|phpunit|ctest|(rake|composer|dotnet|mix) (test|spec)|mvnw?( \S+)* (test|verify|package)|gradlew?( \S+)* (test|check|build))( |$)/,
  setupAction: /\/setup-(java|gradle|ruby|php|dotnet|beam)@/,
  downloads: /\.m2\b|\.gradle\/(wrapper|caches\/modules-2)\b|\bcomposer\b.*\bcache\b|\.cache\/composer\b/i,
  async steps(tree, suite) {
    const file = await versionFile(tree, suite, ['.ruby-version'], /^ruby\s/m);
    return file ? [{ ...SETUP_RUBY, with: { 'working-directory': path.dirname(file) } }] : [];
  },
};
