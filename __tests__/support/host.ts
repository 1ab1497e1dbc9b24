import fs from 'node:fs';
import net from 'node:net';
import { onTestFinished } from 'vitest';

/** A server that hangs up on each client, and is closed when the test ends. `address` is as for `listen`. */
export async function service(...address) {
  const server = net.createServer((socket) => socket.end());
  await new Promise((resolve) => server.listen(...address, resolve));
  onTestFinished(() => server.close());
  return server;
}

export async function portOfAService() {
  return (await service(0, '127.0.0.1')).address().port;
}

/** The `cmdline` or the `environ` of each running process that has `text` in it. */
export async function processesWith(part, text) {
  const parts = fs
    .readdirSync('/proc')
    .filter(Number)
    .map((pid) => fs.promises.readFile(`/proc/${pid}/${part}`, 'utf8').catch(() => ''));
  return (await Promise.all(parts)).filter((one) => one.includes(text));
}
