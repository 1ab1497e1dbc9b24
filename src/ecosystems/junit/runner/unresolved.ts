import { shorten } from '../../../model/text.ts';

/** Maven ends with a link for each error, which is named after the exception's class. */
const MAVEN_CLASS =
  /^\[ERROR\] (\[Help \d+\]) \S+\/(?:\w*Resolution|UnresolvableModel|NoPluginFoundForPrefix|PluginManager)Exception$/m;
const GRADLE_CAUSE = /^\* What went wrong:\n((?:.+\n?)+)/gm;
const GRADLE_UNRESOLVED =
  /^(?: *> )?(?:Could not resolve all \w+ for configuration .*(?:\n.*)?|Plugin \[id: .*\] was not found)/m;
const BUNDLER_CLASS = /(?:^|: )(Could not find .*) \(Bundler::GemNotFound\)$/m;

function fromMaven(output: string): string | undefined {
  // A test may start a build of its own, whose errors come before the last summary.
  const summary = output.slice(Math.max(0, output.lastIndexOf('[INFO] BUILD FAILURE')));
  const help = MAVEN_CLASS.exec(summary)?.[1];
  const error = help && summary.split('\n').find((line) => line.endsWith(`-> ${help}`));
  return error?.replace(/^\[ERROR\]|-> \[Help \d+\]$/g, '');
}

function fromGradle(output: string): string | undefined {
  const causes = [...output.matchAll(GRADLE_CAUSE)].map(([, cause = '']) => GRADLE_UNRESOLVED.exec(cause)?.[0]);
  return causes.find(Boolean)?.replace(/^ *> /gm, '');
}

/** What the build tool says that it could not get, in the output of a command that failed. */
export function unresolvedDependency(output: string, ranTests: boolean): string | undefined {
  const text = output.replaceAll('\r\n', '\n');
  // Bundler stops before the first test, so such a line after one is that test's own.
  const cause = fromMaven(text) ?? fromGradle(text) ?? (ranTests ? undefined : BUNDLER_CLASS.exec(text)?.[1]);
  return cause && shorten(cause.replace(/\s+/g, ' ').trim().replace(/\.$/, ''), 600);
}
