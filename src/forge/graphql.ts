import * as z from 'zod';
import { shorten } from '../model/text.ts';
import type { Client } from './client.ts';
import { type Need, unlessDeclined } from './faults.ts';
import { ForgeError, type ForgeOptions } from './forge.ts';

/** Gives null where the server does not take the query. `$owner` and `$repo` are filled in. */
export type GraphQL = <T>(need: Need, query: string, variables: object, schema: z.ZodType<T>) => Promise<T | null>;

const Answer = z.object({
  data: z.unknown().optional(),
  errors: z.array(z.object({ message: z.string() })).default([]),
});

/** One page of a connection. A node that the token may not read comes as null, and is left out. */
export function pageOf<T>(node: z.ZodType<T>) {
  return z
    .object({
      nodes: z.array(node.nullable()),
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }).optional(),
    })
    .transform(({ nodes, pageInfo }) => ({
      nodes: nodes.filter((found) => found !== null),
      next: pageInfo?.hasNextPage ? pageInfo.endCursor : null,
    }));
}

export function openGraphQL(client: Client, { apiUrl, repository }: ForgeOptions): GraphQL {
  const route = `POST ${apiUrl.replace(/(\/v3)?\/*$/, '')}/graphql`;
  const [owner, repo] = repository.split('/');
  const declined = new Set<string>();

  return async (need, query, more, schema) => {
    if (declined.has(query)) return null;
    const variables = { ...(query.includes('$owner') && { owner, repo }), ...more };
    const answer = await client.read({ route, need, params: { query, variables } }, Answer).catch(unlessDeclined);
    // An answer has no `data` at all when its query was not run, and null in places when running it failed.
    if (answer?.data === undefined) {
      declined.add(query);
      return null;
    }
    const parsed = schema.safeParse(answer.data);
    if (parsed.success) return parsed.data;
    const said = shorten(answer.errors[0]?.message ?? 'an answer of another shape', 300);
    if (/not accessible/i.test(said)) return null;
    throw new ForgeError(
      'unavailable',
      `Could not ${need.to}: GitHub's GraphQL API gave "${said}". Run the job again.`,
    );
  };
}
