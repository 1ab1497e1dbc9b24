import { type Account, type Forge, PERMISSIONS, type Pull } from '../forge/forge.ts';
import { getOrCompute } from '../model/maps.ts';
import type { Policy } from '../model/policy.ts';

/** Gives why an account may not decide on the pull request, or null if it may. */
export type AccessCheck = (account: Account) => Promise<string | null>;

const ASK_ANOTHER = 'Ask a reviewer, or set `accept.self` in the policy.';

/** The forge is asked only what is needed, and only once. */
export function accessCheck(forge: Forge, pull: Pull, accept: Policy['accept']): AccessCheck {
  let requesters: string[] | undefined;

  async function refusalOf({ login, bot }: Account): Promise<string | null> {
    const isThem = (name: string) => name.replace(/^@/, '').toLowerCase() === login.toLowerCase();
    if (bot) return 'Only a person can decide, and this account is a bot.';
    if (!accept.self) {
      if (isThem(pull.author.login)) return `The author of a pull request cannot decide on it. ${ASK_ANOTHER}`;
      requesters ??= pull.author.bot ? await forge.requesters(pull) : [];
      if (requesters.some(isThem)) {
        return `Whoever asked an agent for a pull request counts as its author, and cannot decide on it. ${ASK_ANOTHER}`;
      }
    }
    if (accept.users.length > 0 && !accept.users.some(isThem)) {
      return "Only the people in the policy's `accept.users` can decide.";
    }
    const enough = PERMISSIONS.indexOf(await forge.permission(login)) >= PERMISSIONS.indexOf(accept.permission);
    return enough ? null : `Deciding needs the \`${accept.permission}\` permission on this repository.`;
  }

  const known = new Map<string, Promise<string | null>>();
  return (account) => getOrCompute(known, `${account.login} ${account.bot}`, () => refusalOf(account));
}
