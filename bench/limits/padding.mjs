// Makes a real bundle larger, and leaves it sound.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { range, sparse } from './inputs.mjs';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

export function contentsOf(bundle) {
  const stats = fs.readdirSync(bundle, { recursive: true }).map((name) => [name, fs.statSync(path.join(bundle, name))]);
  const plain = stats.filter(([, stat]) => stat.isFile());
  return { names: plain.map(([name]) => name).sort(), bytes: plain.reduce((sum, [, { size }]) => sum + size, 0) };
}

/** Writes the manifest anew, as docs/evidence.md describes it. */
export function seal(bundle) {
  const names = contentsOf(bundle).names.filter((name) => name !== 'manifest.json');
  const files = Object.fromEntries(names.map((name) => [name, sha256(fs.readFileSync(path.join(bundle, name)))]));
  const digest = sha256(`wasred/bundle/v1\n${JSON.stringify(files)}`);
  const manifest = { format: 'wasred-bundle', version: 1, digest, files };
  fs.writeFileSync(path.join(bundle, 'manifest.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Adds logs until the bundle has `files` files, and `bytes` bytes if that is given. */
export function pad(bundle, { files, bytes }) {
  const logs = range(files - contentsOf(bundle).names.length).map((at) => path.join(bundle, 'runs', `${at}.log`));
  for (const log of logs) sparse(log, 0);
  seal(bundle);
  if (bytes === undefined) return;
  sparse(logs[0], bytes - contentsOf(bundle).bytes);
  seal(bundle);
}

export function editEvidence(bundle, edit) {
  const file = path.join(bundle, 'evidence.json');
  fs.writeFileSync(file, edit(JSON.parse(fs.readFileSync(file, 'utf8'))));
  seal(bundle);
}
