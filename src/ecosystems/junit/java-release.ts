import type { Suite } from '../../model/suite.ts';
import type { Tree } from '../../model/tree.ts';
import { nearestFile } from '../toolchain.ts';

const USUAL = 17;
const BUILD_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts'];
const ASKS_FOR_A_RELEASE =
  /(?:<(?:(?:maven\.compiler\.)?(?:release|source|target)|(?:java|jdk)\.version)>\s*|JavaLanguageVersion\.of\(|jvmToolchain\(|JavaVersion\.VERSION_|(?:source|target)Compatibility\s*=?\s*["']?)(?:1[._])?(\d+)(?![\d.])/g;

/** The newest release of Java on which the project's own Gradle starts, if that is older than the usual one. */
async function limitOfGradle(tree: Tree, suite: Suite): Promise<number> {
  const file =
    suite.source.includes('.gradle') && nearestFile(tree, suite, ['gradle/wrapper/gradle-wrapper.properties']);
  const [, major = Infinity, minor = 0] = /gradle-(\d+)\.(\d+)/.exec((file && (await tree.text(file))) || '') ?? [];
  if (Number(major) < 5) return 8;
  return Number(major) + Number(minor) / 100 < 7.03 ? 11 : USUAL;
}

/** A release of Java that runs the suite's build tool, and compiles for the release that its build file asks for. */
export async function javaReleaseFor(tree: Tree, suite: Suite): Promise<number> {
  const file = nearestFile(tree, suite, BUILD_FILES);
  const text = (file && (await tree.text(file))) || '';
  const asked = [...text.matchAll(ASKS_FOR_A_RELEASE)].map(([, release]) => Number(release));
  // Java 12 was the first that no longer compiles for Java 6.
  const limit = asked.some((release) => release < 7) ? 8 : await limitOfGradle(tree, suite);
  return Math.max(limit, ...asked);
}
