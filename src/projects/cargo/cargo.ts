import type { Ecosystem } from '../ecosystem.ts';

export const cargoProjects: Ecosystem = {
  runners: ['cargo'],
  async detect(tree) {
    if (!tree.paths.some((file) => file.endsWith('Cargo.toml'))) return [];
    return (await import('./detect.ts')).detect(tree);
  },
  complete: async (declared, tree) => (await import('./detect.ts')).complete(declared, tree),
  install: async (request) => (await import('./install.ts')).install(request),
};
