import { dependentsAmong, type Relations } from '../relations.ts';
import { wantedBy } from './project/manifest.ts';
import { packagesIn } from './project/packages.ts';

/** Imports are followed to the end, as `jest --findRelatedTests` and `vitest related` do. */
export const javascriptRelations: Relations = {
  declaresTests: /(?<![.\w])(describe|suite|it|test)(\.\w+)*\s*[(`]/,
  testsInProduct: false,
  isTangled: false,

  async dependents(changed, tree) {
    const packages = await packagesIn(tree);
    const paths = new Set(changed);
    return dependentsAmong(
      packages,
      packages.filter(({ files }) => files.some((file) => paths.has(file))),
      (one, other) => one.root === other.root && wantedBy(one.manifest).includes(other.manifest.name ?? ''),
    ).flatMap(({ files }) => files);
  },
};
