// One GraphQL query gives all that was written on a pull request. Unlike REST, it also says who edited what.
import * as z from 'zod';
import { MAX_PAGES } from './client.ts';
import { READ_COMMENTS } from './comments.ts';
import { ApiCommit, ApiName, ApiTime, GHOST } from './fields.ts';
import { type Account, type Comment, type Discussion, ForgeError, type Issue } from './forge.ts';
import { type GraphQL, pageOf } from './graphql.ts';
import { reviewStateOf } from './reviews.ts';

const PAGE = 'pageInfo { hasNextPage endCursor }';
const WRITTEN = 'id fullDatabaseId body createdAt lastEditedAt author { __typename login } editor { __typename login }';
const ON_DIFF = `${PAGE} nodes { ${WRITTEN} originalCommit { oid } }`;

const DISCUSSION = `query($owner: String!, $repo: String!, $number: Int!,
    $withComments: Boolean!, $commentsAfter: String, $withReviews: Boolean!, $reviewsAfter: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      comments(first: 100, after: $commentsAfter) @include(if: $withComments) { ${PAGE} nodes { ${WRITTEN} } }
      reviews(first: 100, after: $reviewsAfter) @include(if: $withReviews) {
        ${PAGE} nodes { ${WRITTEN} state submittedAt commit { oid } comments(first: 100) { ${ON_DIFF} } }
      }
      closingIssuesReferences(first: 20) { nodes { issueType { name } labels(first: 100) { nodes { name } } } }
    }
  }
}`;

const MORE_ON_DIFF = `query($id: ID!, $after: String) {
  node(id: $id) { ... on PullRequestReview { comments(first: 100, after: $after) { ${ON_DIFF} } } }
}`;

/** GraphQL gives a bot's login without the `[bot]` that REST adds. */
const Actor = z
  .object({ __typename: z.string(), login: z.string() })
  .transform(
    ({ __typename, login }): Account => ({
      login: __typename === 'Bot' && !login.endsWith('[bot]') ? `${login}[bot]` : login,
      bot: __typename !== 'User' && __typename !== 'EnterpriseUserAccount',
    }),
  )
  .nullish();

const Written = z.object({
  id: z.string(),
  fullDatabaseId: z.coerce.number().int().positive(),
  body: z.string(),
  createdAt: ApiTime,
  lastEditedAt: ApiTime.nullish(),
  author: Actor,
  editor: Actor,
});
const Commit = z.object({ oid: ApiCommit }).nullish();
const OnDiff = pageOf(Written.extend({ originalCommit: Commit }));
const Review = Written.extend({ state: z.string(), submittedAt: ApiTime.nullish(), commit: Commit, comments: OnDiff });
const ClosedIssue = z.object({ issueType: ApiName.nullish(), labels: pageOf(ApiName).nullish() });

const Page = z
  .object({
    repository: z.object({
      pullRequest: z.object({
        comments: pageOf(Written).optional(),
        reviews: pageOf(Review).optional(),
        closingIssuesReferences: pageOf(ClosedIssue).nullish(),
      }),
    }),
  })
  .transform(({ repository }) => repository.pullRequest);

/** What an author changes in a review up to its submission is no edit to anyone who reads it. */
function commentOf(place: Comment['place'], written: z.infer<typeof Written>, publishedAt: string): Comment {
  const { lastEditedAt, author, editor } = written;
  const isDraftEdit =
    place !== 'conversation' && editor?.login === author?.login && !!lastEditedAt && lastEditedAt <= publishedAt;
  const edited = !!lastEditedAt && !isDraftEdit;
  return {
    place,
    id: written.fullDatabaseId,
    node: written.id,
    author: author ?? GHOST,
    body: written.body,
    createdAt: publishedAt,
    updatedAt: edited ? lastEditedAt : publishedAt,
    edited,
    writer: (lastEditedAt ? editor : author) ?? GHOST,
    commit: null,
    reviewState: null,
  };
}

const cutShort = () =>
  new ForgeError('refused', `Could not ${READ_COMMENTS.to}: the list has no end within ${MAX_PAGES} pages.`);

async function commentsOfReview(graphql: GraphQL, review: z.infer<typeof Review>): Promise<Comment[]> {
  const { submittedAt, id } = review;
  if (!submittedAt) return [];
  const onDiff = [...review.comments.nodes];
  for (let after = review.comments.next, page = 2; after !== null; page++) {
    const more = await graphql(
      READ_COMMENTS,
      MORE_ON_DIFF,
      { id, after },
      z.object({ node: z.object({ comments: OnDiff }) }),
    );
    if (!more || page > MAX_PAGES) throw cutShort();
    onDiff.push(...more.node.comments.nodes);
    after = more.node.comments.next;
  }
  return [
    {
      ...commentOf('review', review, submittedAt),
      commit: review.commit?.oid ?? null,
      reviewState: reviewStateOf(review.state),
    },
    ...onDiff.map((found) => ({ ...commentOf('diff', found, submittedAt), commit: found.originalCommit?.oid ?? null })),
  ];
}

/** Null where the server does not take the query. */
export async function queryDiscussion(graphql: GraphQL, number: number): Promise<Discussion | null> {
  const comments: Comment[] = [];
  let cursors: { commentsAfter?: string | null; reviewsAfter?: string | null } = {};
  for (let page = 1; page <= MAX_PAGES; page++) {
    const wanted = { withComments: cursors.commentsAfter !== null, withReviews: cursors.reviewsAfter !== null };
    const found = await graphql(READ_COMMENTS, DISCUSSION, { number, ...wanted, ...cursors }, Page);
    if (!found) return null;
    comments.push(...(found.comments?.nodes ?? []).map((each) => commentOf('conversation', each, each.createdAt)));
    for (const review of found.reviews?.nodes ?? []) comments.push(...(await commentsOfReview(graphql, review)));
    cursors = { commentsAfter: found.comments?.next ?? null, reviewsAfter: found.reviews?.next ?? null };
    if (cursors.commentsAfter !== null || cursors.reviewsAfter !== null) continue;
    const issues = (found.closingIssuesReferences?.nodes ?? []).map(
      ({ issueType, labels }): Issue => ({ type: issueType ?? null, labels: labels?.nodes ?? [] }),
    );
    return { comments: comments.sort((one, other) => one.id - other.id), closedIssues: async () => issues };
  }
  throw cutShort();
}
