import * as z from 'zod';
import type { Client } from './client.ts';
import { type Need, unlessMissing } from './faults.ts';
import { ApiText } from './fields.ts';
import { type ForgeOptions, PERMISSIONS, type Permission } from './forge.ts';

const READ: Need = { to: "read a reviewer's permission", github: 'metadata: read', gitea: 'read:repository' };

/** `permission` folds maintain into write and triage into read. A custom role shows its base only in `permissions`. */
const GitHubPermission = z
  .object({
    permission: z.enum(PERMISSIONS).catch('none'),
    role_name: ApiText,
    user: z.object({ permissions: z.record(z.string(), z.unknown()).nullish() }).nullish(),
  })
  .transform(({ permission, role_name, user }): Permission => {
    const has = (role: Permission) => role_name === role || user?.permissions?.[role] === true;
    if (permission === 'write' && has('maintain')) return 'maintain';
    return permission === 'read' && has('triage') ? 'triage' : permission;
  });

const GiteaPermission = z
  .object({ permission: z.enum([...PERMISSIONS, 'owner']).catch('none') })
  .transform(({ permission }) => (permission === 'owner' ? 'admin' : permission));

export function permissionOf(client: Client, kind: ForgeOptions['kind'], username: string): Promise<Permission> {
  const route = 'GET /repos/{owner}/{repo}/collaborators/{username}/permission';
  const schema = kind === 'gitea' ? GiteaPermission : GitHubPermission;
  return unlessMissing(client.read<Permission>({ route, need: READ, params: { username } }, schema), 'none' as const);
}
