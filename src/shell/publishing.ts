import type { Tree } from '../model/tree.ts';
import type { Usage } from './uses.ts';

/** In a command, such a word is enough, wherever it stands: in a program's, a task's or a script's name. */
const NAMED_FOR_IT =
  /(?<![a-z])(publish|upload|deploy|release|push|submit|notify|codecov|coveralls|codacy|codeclimate|sonar|chromatic|percy|gh-pages|scp|sftp|rsync|gsutil|rclone|aws|vercel|netlify|wrangler)(?![a-z])/i;
/**
 * In a program's source, the word has to be part of a command, or the name of a service. A script in one language may
 * start the publisher of any other, so no ecosystem owns a part of this list.
 */
const STARTS_A_PUBLISHER =
  /\b(p?npm|yarn|bun|lerna|changeset|jsr|vsce|cargo|poetry|uv|twine|gem|git|docker|gh)\W{1,12}(publish|upload|push|release)\b|\b(codecov|coveralls|semantic-release|gh-pages|libnpmpublish|gsutil|PutObject\w*|putObject|uploadArtifact|uploadReleaseAsset)\b|\baws\W{1,12}s3\b/;
const SENDS_DATA =
  /\b(curl|wget)\b.*[\s'"](-[A-Za-z]*[dFT]|--(data|form|upload-file|json|post-)[\w-]*|-X\s*P(OST|UT))\b|['"`](POST|PUT|PATCH)['"`]|\.(post|put)\(/;
const STAYS_ON_THE_MACHINE = /\blocalhost\b|\b127\.0\.0\.1\b|\[::1\]|\.listen\(|\bsupertest\b|\.inject\(/;
const REMOTE_ADDRESS = /['"`\s]https:\/\/(?!localhost|127\.)/;

export function isNamedForPublishing(command: string): boolean {
  return NAMED_FOR_IT.test(command.replace(/([a-z])([A-Z])/g, '$1 $2'));
}

function sendsDataAway(text: string): boolean {
  const code = text.replace(/^\s*(\/\/|\/?\*|#).*/gm, '');
  const sends = code.split('\n').some((line) => SENDS_DATA.test(line.slice(0, 1000)));
  return STARTS_A_PUBLISHER.test(code) || (sends && (REMOTE_ADDRESS.test(code) || !STAYS_ON_THE_MACHINE.test(code)));
}

/** Whether the commands may publish or upload. Only a run could settle that, so in doubt they do. */
export async function mayPublish({ commands, files }: Usage, tree: Tree): Promise<boolean> {
  const started = commands.filter((command) => !/^(echo|printf)\b/.test(command));
  if (started.some(isNamedForPublishing)) return true;
  const run = [...files].filter(([, how]) => how === 'runs');
  const texts = await Promise.all(run.map(async ([file]) => (await tree.text(file)) ?? ''));
  return [started.join('\n'), ...texts].some(sendsDataAway);
}
