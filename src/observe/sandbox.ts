import fs from 'node:fs';
import path from 'node:path';
import type { Policy } from '../model/policy.ts';
import { isWithin } from '../model/tree.ts';
import { APART_WRAPPER, socketFiles } from './apart.ts';
import { findProgram } from './programs.ts';

/** What a command may see. Paths that do not exist are passed over. */
export interface Confinement {
  /** Shown as empty. */
  hidden: string[];
  readOnly: string[];
  /** These win over the others. */
  writable: string[];
  network: boolean;
  /** For a command that runs beside others. It writes only to `writable`, and every socket file leads to the decoy. */
  apart?: { decoy: string };
  cwd: string;
}

export type Sandbox = (confinement: Confinement) => string[];

/** Root keeps its usual powers, less those that could undo a mount or reach behind one. */
const DROPPED = [
  'CAP_SYS_ADMIN',
  'CAP_SYS_PTRACE',
  'CAP_DAC_READ_SEARCH',
  'CAP_SYS_MODULE',
  'CAP_SYS_RAWIO',
  'CAP_MKNOD',
];

/** Bubblewrap, if it works on this machine. Otherwise why it does not. */
export async function openSandbox(policy: Policy): Promise<Sandbox | { problem: string }> {
  if (policy.sandbox === 'off') return { problem: 'The policy turns it off.' };
  const bwrap = process.platform === 'linux' ? findProgram('bwrap', process.env.PATH, '/') : undefined;
  if (!bwrap) return { problem: 'bubblewrap is not installed. It needs Linux, and the package bubblewrap.' };
  const sandbox: Sandbox = (confinement) => [
    bwrap,
    ...argumentsFor(confinement),
    '--',
    ...(confinement.apart ? APART_WRAPPER : []),
  ];
  const network = policy.sandbox !== 'required' || policy.network;
  const [, ...trial] = sandbox({ hidden: [], readOnly: [], writable: [], network, cwd: '/' });
  const { execa } = await import('execa');
  const { failed, stderr } = await execa(bwrap, [...trial, '/bin/sh', '-c', ':'], { cleanup: false, reject: false });
  return failed ? { problem: `bubblewrap does not work here: ${stderr.trim()}` } : sandbox;
}

function argumentsFor({ hidden, readOnly, writable, network, apart, cwd }: Confinement): string[] {
  const existing = (paths: string[]) => paths.filter((one) => fs.existsSync(one)).map((one) => fs.realpathSync(one));
  const hide = (one: string) => (fs.statSync(one).isDirectory() ? ['--tmpfs', one] : ['--ro-bind', '/dev/null', one]);
  const mounts = [
    ...existing(readOnly).map((place) => ({ place, args: ['--ro-bind', place, place] })),
    ...existing(hidden).map((place) => ({ place, args: hide(place) })),
    ...(apart ? existing(socketFiles()).map((place) => ({ place, args: ['--ro-bind', apart.decoy, place] })) : []),
    ...existing(writable).map((place) => ({ place, args: ['--bind', place, place] })),
  ].filter(({ place }) => place !== path.sep && !isWithin(place, '/dev') && !isWithin(place, '/proc'));
  return [
    ...(apart
      ? ['--ro-bind', '/', '/', '--dev-bind', '/dev', '/dev', '--tmpfs', '/dev/shm', '--unshare-ipc']
      : ['--dev-bind', '/', '/']),
    ...['--proc', '/proc', '--unshare-pid', '--die-with-parent'],
    ...(process.getuid?.() === 0 ? DROPPED.flatMap((capability) => ['--cap-drop', capability]) : []),
    ...(network && !apart ? [] : ['--unshare-net']),
    // A mount covers those below it, so the outer ones go first.
    ...mounts.sort((one, other) => one.place.length - other.place.length).flatMap(({ args }) => args),
    ...['--chdir', cwd],
  ];
}
