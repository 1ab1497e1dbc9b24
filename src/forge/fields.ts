import * as z from 'zod';
import type { Account } from './forge.ts';

export const GHOST: Account = { login: 'ghost', bot: true };

/** Gitea has no `type`, and gives its own accounts (Actions, a deleted user) a negative id. */
export const ApiAccount = z
  .object({ login: z.string(), id: z.number().nullish(), type: z.string().nullish() })
  .nullish()
  .transform((user): Account => {
    if (!user) return GHOST;
    return {
      login: user.login,
      bot: (user.type ?? 'User') !== 'User' || user.login.endsWith('[bot]') || (user.id ?? 0) < 0,
    };
  });

export const ApiLogin = z.object({ login: z.string() }).transform(({ login }) => login);

/** A label, or an issue's type. */
export const ApiName = z.object({ name: z.string() }).transform(({ name }) => name);

/** Gitea gives times in its own zone. In UTC they can be compared as text. */
export const ApiTime = z
  .string()
  .refine((text) => !Number.isNaN(Date.parse(text)), 'Not a time')
  .transform((text) => new Date(text).toISOString().replace('.000Z', 'Z'));

/** Text that a server may leave out or give as null. */
export const ApiText = z
  .string()
  .nullish()
  .transform((text) => text ?? '');

/** A commit id reaches git's command line, so nothing else may pass for one. */
export const ApiCommit = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
