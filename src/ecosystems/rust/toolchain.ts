import { posix as path } from 'node:path';
import { nearestFile, type Toolchain } from '../toolchain.ts';

export const toolchain: Toolchain = {
  testCommand: /(^|[ /])cargo( \+\S+)?( hack)? (test|nextest run|llvm-cov|tarpaulin)( |$)/,
  setupAction: /\/(setup-)?rust-toolchain@|^actions-rs\/toolchain@|\/setup-rust(-action)?@/,
  downloads: /\.cargo\/(registry|git)\b/,
  buildCache: {
    action: /\/(rust-cache|setup-rust-toolchain)@/,
    off: { 'cache-targets': 'false', 'cache-bin': 'false' },
  },
  async steps(tree, suite) {
    const file = nearestFile(tree, suite, ['rust-toolchain.toml', 'rust-toolchain']);
    if (!file) return [];
    const dir = path.dirname(file);
    // Without a name, rustup installs the toolchain that the folder's file asks for.
    return [
      {
        run: `rustup toolchain install # As ${path.basename(file)} says.`,
        ...(dir !== '.' && { 'working-directory': dir }),
      },
    ];
  },
};
