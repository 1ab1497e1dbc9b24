import { posix as path } from 'node:path';
import { lineOf } from '../../shell/quote.ts';
import { nearestFile, type Toolchain, type ToolStep } from '../toolchain.ts';

const RUST_CACHE = { uses: 'Swatinem/rust-cache@6323deb102c322ba6fcbdcafc7e3dddab59af2b6', release: 'v2.9.2' };
const TOOLCHAIN_FILES = ['rust-toolchain.toml', 'rust-toolchain'];

/** actions-rs/toolchain has no later release, and all that it did was to call rustup. */
function withRustup({ toolchain: name, profile, components, target, ...inputs }: Record<string, string>): ToolStep {
  const options = Object.entries({ profile, component: components, target }).flatMap(([flag, value]) =>
    value ? [`--${flag}`, value.replace(/\s*,\s*/g, ',')] : [],
  );
  const install = lineOf(['rustup', 'toolchain', 'install', ...(name ? [name] : []), ...options]);
  const isChosen = inputs.default === 'true' || inputs.override === 'true';
  return { run: name && isChosen ? `${install}\n${lineOf(['rustup', 'default', name])}\n` : install };
}

export const toolchain: Toolchain = {
  testCommand: /(^|[ /])cargo( \+\S+)?( hack)? (test|nextest run|llvm-cov|tarpaulin)( |$)/,
  setupAction: /\/(setup-)?rust-toolchain@|^actions-rs\/toolchain@|\/setup-rust(-action)?@/,
  // actions-rust-lang/setup-rust-toolchain chooses its toolchain for the checkout's folder alone.
  languageAction: /\/rust-toolchain@|^actions-rs\/toolchain@|\/setup-rust(-action)?@/,
  releaseKey: /^(rust([-_](version|toolchain))?|toolchain)$/i,
  packageInstall: /^cargo( \+\S+)? b?install /,
  downloads: /\.cargo\/(registry|git)\b/,
  buildCache: {
    action: /\/(rust-cache|setup-rust-toolchain)@/,
    off: { 'cache-targets': 'false', 'cache-bin': 'false' },
  },
  retired: [
    { address: 'actions-rs/toolchain', upTo: 1, successor: withRustup },
    {
      address: 'Swatinem/rust-cache',
      upTo: 1,
      successor: ({ sharedKey, 'working-directory': dir, 'target-dir': _, ...inputs }) => ({
        ...RUST_CACHE,
        with: { ...inputs, ...(sharedKey && { 'shared-key': sharedKey }), ...(dir && { workspaces: dir }) },
      }),
    },
  ],
  async steps(tree, suite) {
    const file = nearestFile(tree, suite, TOOLCHAIN_FILES);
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
  async install(tree, suite, release = 'stable') {
    // Such a file overrules the default in every copy of the checkout.
    if (nearestFile(tree, suite, TOOLCHAIN_FILES)) return [];
    return [withRustup({ toolchain: release, profile: 'minimal', default: 'true' })];
  },
};
