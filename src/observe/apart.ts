// What lets a command run beside others. It is cut off from all that it could meet them on, and gives itself away if it
// looks for a service.
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';

/** The exit code of a command that sent anything to its empty network. */
export const SOUGHT_NETWORK = 197;

/**
 * Goes before the command, inside the sandbox. The other commands come first, both when memory runs out and for the
 * processor. Where Linux schedules by session, `nice` counts only within one, and each command has its own.
 */
export const APART_WRAPPER = [
  '/bin/sh',
  '-c',
  `echo 1000 >/proc/self/oom_score_adj
(echo 19 >/proc/self/autogroup) 2>/dev/null
traffic() { cat /proc/net/snmp /proc/net/snmp6 2>/dev/null; }
quiet=$(traffic)
nice -n 19 "$@"
code=$?
[ -n "$quiet" ] && [ "$quiet" = "$(traffic)" ] && exit $code
exit ${SOUGHT_NETWORK}`,
  'sh',
];

/** A database may listen on a file, and a read-only mount does not keep a client from that. */
export function socketFiles(): string[] {
  return [...new Set(fs.readFileSync('/proc/net/unix', 'utf8').match(/(?<=\d )\/.*/g))];
}

/** Works with a socket in `folder` that can stand in for those files, and calls `onSought` when a client comes. */
export async function withDecoy<T>(
  folder: string,
  onSought: () => void,
  work: (decoy: string) => Promise<T>,
): Promise<T> {
  const decoy = path.join(folder, 'decoy');
  const server = net.createServer((client) => {
    client.destroy();
    onSought();
  });
  try {
    await once(server.listen(decoy), 'listening');
    return await work(decoy);
  } finally {
    server.close();
  }
}
