import { nextId } from './clock.mjs';

const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];

/** What `wasred init` gives the gate's job. */
const GATE_PERMISSIONS = {
  actions: 'write',
  checks: 'write',
  contents: 'read',
  'pull-requests': 'write',
  statuses: 'write',
};

/** Adds a user, or changes their role. A login that ends in `[bot]` is a bot. `customRole` is a name over `role`. */
export function addUser(world, login, { role = 'none', customRole } = {}) {
  const user = findUser(world, login) ?? { id: nextId(world), login, bot: login.endsWith('[bot]') };
  world.users.set(login.toLowerCase(), Object.assign(user, { role, customRole }));
  return user;
}

export function findUser(world, login) {
  return world.users.get(login.toLowerCase());
}

/** Whoever acts for the first time is a stranger with no role. */
export function actor(world, login) {
  return findUser(world, login) ?? addUser(world, login);
}

export function hasRole(user, role) {
  return ROLES.indexOf(user.role) >= ROLES.indexOf(role);
}

/** A bot's token has `permissions`, like a workflow's or an App's. A person's token has what their role allows. */
export function issueToken(world, { login = 'github-actions[bot]', permissions = GATE_PERMISSIONS } = {}) {
  const token = `simulated_${nextId(world)}_token`;
  world.tokens.set(token, { user: actor(world, login), permissions });
  return token;
}

export function tokenOf(world, authorization = '') {
  const [scheme, value = ''] = authorization.split(' ');
  if (scheme.toLowerCase() !== 'basic') return world.tokens.get(value);
  return Buffer.from(value, 'base64')
    .toString()
    .split(':')
    .map((part) => world.tokens.get(part))
    .find(Boolean);
}

export function allows(world, { user, permissions }, scope, level) {
  if (level === 'read' && (!world.private || (user.bot && scope === 'metadata'))) return true;
  if (user.bot) return permissions[scope] === 'write' || permissions[scope] === level;
  const anyReaderMay = level === 'read' || scope === 'pull-requests' || scope === 'issues';
  return anyReaderMay ? !world.private || hasRole(user, 'read') : hasRole(user, 'write');
}
