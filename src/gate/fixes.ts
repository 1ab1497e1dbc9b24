// Which pull requests are judged. The gate, the run job and `wasred explain` all ask here.
import type { Issue } from '../forge/forge.ts';
import type { Policy } from '../model/policy.ts';

/** `[api] `, `ABC-12: `, `:bug: ` and the like, which say nothing about the kind of change. */
const TAG = /^(?:\[[^\]]*\]:?|[A-Z][A-Z\d]+-\d+:?|#\d+:?|:\w+:|[^\p{L}\p{N}[]\ufe0f?)\s*/u;
/** `pages: `, `net/http, cli: ` or `feat(api)!: `. */
const PREFIX = /^((?:[^\s:(]+ ){0,2}[^\s:(]+?)(?:\([^)]*\))?!?: \s*/u;
/** Prefixes that name another kind of change, by Conventional Commits and by NumPy's convention. */
const OTHER_KIND =
  /^(?:build|chore|ci|deps|docs?|feat|perf|refactor|revert|style|tests?|bld|dev|enh|maint|mnt|sty|tst)$/i;
const FIX = /^\[?(?:(?:(?:bug|hot)[ -]?)?fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing))(?![\p{L}\p{N}_-])/iu;
/** `BUG: `, `[bug]`, `bug(api): ` or `Bug 1234`, but not `Bug report template`. */
const BUG = /^\[?bug(?:[\](:!]| #?\d)/i;
const FIX_LABEL = /^(?:(?:type|kind|[ct])\s*[:/-]\s*)?(?:bug|fix|bug[ -]?fix)$/i;

export function callsItAFix(title: string): boolean {
  let rest = title.trim();
  while (!FIX.test(rest) && !BUG.test(rest)) {
    const [skipped, prefix = ''] = TAG.exec(rest) ?? PREFIX.exec(rest) ?? [];
    if (!skipped || OTHER_KIND.test(prefix)) return false;
    rest = rest.slice(skipped.length);
  }
  return true;
}

export function isFixLabel(label: string): boolean {
  return FIX_LABEL.test(label.trim());
}

interface Signs {
  when: Policy['when'];
  claimed: boolean;
  /** Whether the change touches nothing but manifests and lock files, apart from prose. */
  dependenciesOnly: boolean;
  /** The present title and labels, and any that the event says it had. */
  titles: string[];
  labels?: string[];
  /** It may cost requests, so it is asked last. */
  closedIssues?(): Promise<Issue[]>;
}

/** `why` completes "It is judged, because …" or "It is not judged, because …". */
export async function decideJudging(signs: Signs): Promise<{ judged: boolean; why: string }> {
  const because = (why: string) => ({ judged: true, why });
  if (signs.when === 'always') return because('the policy has `when: always`');
  if (signs.claimed) return because('it has a claim');
  if (signs.labels?.some(isFixLabel)) return because('a label calls it a fix');
  const isTitledAFix = signs.titles.some(callsItAFix);
  if (isTitledAFix && !signs.dependenciesOnly) return because('its title calls it a fix');
  const isBug = ({ labels, type }: Issue) => [...labels, type ?? ''].some(isFixLabel);
  if ((await signs.closedIssues?.())?.some(isBug)) return because('it closes an issue that is a bug');
  const why = isTitledAFix
    ? 'it changes only manifests and lock files, and a title alone does not make that a fix'
    : 'it has no claim, no title or label that calls it a fix, and closes no issue that is a bug';
  return { judged: false, why };
}
