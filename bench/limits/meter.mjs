// Loaded into the measured process. `maxRSS` would count the memory of the process that it was forked from.
import fs from 'node:fs';

const file = process.env.LIMITS_METER;

process.on('exit', () => {
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'));
  const { user, system } = process.cpuUsage();
  fs.writeFileSync(file, JSON.stringify({ megabytes: kilobytes / 1024, cpuSeconds: (user + system) / 1e6 }));
});
