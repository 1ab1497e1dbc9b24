// Without the sandbox, a command can read in /proc the environment that each of its user's processes started with.
import fs from 'node:fs';
import type { Repository } from '../git/repository.ts';
import type { Variables } from './environment.ts';
import { TREE_ID_VARIABLE } from './process-tree.ts';

/** Where `env_start` stands in `/proc/self/stat`, among the fields after the program's name. */
const ENV_START = 47;

/** Unsetting a variable does not change what /proc shows, so its bytes are overwritten. */
function blankAllBut(inherited: Variables): void {
  const stat = fs.readFileSync('/proc/self/stat', 'latin1');
  let at = Number(stat.slice(stat.lastIndexOf(')') + 2).split(' ')[ENV_START]);
  const entries = fs.readFileSync('/proc/self/environ', 'latin1').split('\0');
  const memory = fs.openSync('/proc/self/mem', 'r+');
  try {
    for (const entry of entries) {
      const [name = ''] = entry.split('=', 1);
      const value = process.env[name];
      if (name !== '' && !(name in inherited) && name !== TREE_ID_VARIABLE) {
        // Setting a variable moves it to other memory, so wasred keeps it.
        if (value !== undefined) process.env[name] = value;
        fs.writeSync(memory, Buffer.alloc(entry.length), 0, entry.length, at);
      }
      at += entry.length + 1;
    }
  } finally {
    fs.closeSync(memory);
  }
}

/** Takes the variables that a command does not inherit out of its sight, in wasred's process and in its git. */
export async function hideOwnEnvironment(repo: Repository, inherited: Variables): Promise<void> {
  if (process.platform !== 'linux') return;
  await repo.rest();
  try {
    blankAllBut(inherited);
  } catch {
    // Some kernels let no process write its own memory this way. The tests still have to run there.
  }
}
