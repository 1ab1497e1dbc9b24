import { hasRole } from '../../model/roles.ts';
import { isRepaired, type StaticRule } from '../rule.ts';

/** A repair comes with a test. It is enough to turn an old one green, but not to remove one. */
export const repairHasATest: StaticRule = ({ change }) =>
  isRepaired(change) &&
  change.adoptedDigest === undefined &&
  !change.paths.some((changed) => hasRole(changed, 'test') && changed.status !== 'deleted')
    ? [{ code: 'no_regression_test', message: 'The change has a repair, and adds or edits no test.' }]
    : [];
