import type { Ecosystem } from '../ecosystem.ts';
import { conventions } from './conventions.ts';
import { failures } from './failures.ts';
import { cargoToml } from './manifests.ts';
import { rustSyntax } from './syntax/index.ts';

export const rust: Ecosystem = {
  name: 'rust',
  runners: {
    cargo: { readsReports: false, isolatesFiles: true, load: async () => (await import('./cargo/runner.ts')).cargo },
  },
  conventions,
  failures,
  syntax: rustSyntax,
  manifests: [cargoToml],
  suggestions: [],
  async detect(tree) {
    if (!tree.paths.some((file) => file.endsWith('Cargo.toml'))) return [];
    return (await import('./project/detect.ts')).detect(tree);
  },
  complete: async (declared, tree) => (await import('./project/detect.ts')).complete(declared, tree),
  install: async (request) => (await import('./project/install.ts')).install(request),
  relations: async () => (await import('./relations.ts')).rustRelations,
  toolchain: async () => (await import('./toolchain.ts')).toolchain,
  imports: async () => (await import('./imports.ts')).rustImports,
  commands: async () => null,
};
