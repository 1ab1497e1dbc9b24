import type { Word } from '../../../shell/parse.ts';

export type JavaScriptRunner = 'node' | 'vitest' | 'jest' | 'mocha' | 'ava' | 'tap' | 'tape' | 'jasmine' | 'uvu';

interface Flags {
  /** Whether the flag takes the next word. In doubt it does: the word then stays in the command, where it was. */
  takesValue(flag: string): boolean;
  /** Takes every word up to the next flag. */
  lists?: RegExp;
  /** Hides outcomes, or writes where it should not. */
  dropped: RegExp;
}

function oneOf(names: string): RegExp {
  const spellings = names.trim().replace(/\s+/g, '|').replace(/-/g, '-?');
  return new RegExp(`^--?(no-)?(${spellings})$`, 'i');
}

function unless(switches: string): (flag: string) => boolean {
  const pattern = oneOf(switches);
  return (flag) => !flag.startsWith('--no-') && !pattern.test(flag);
}

const NODE_VALUES = oneOf(`r require import loader experimental-loader c conditions env-file env-file-if-exists
  test-concurrency test-name-pattern test-skip-pattern test-reporter test-reporter-destination test-shard test-timeout
  test-coverage-.+ (experimental-)?test-isolation test-global-setup test-rerun-failures test-random-seed watch-path
  disable-warning unhandled-rejections tsconfig input-type experimental-default-type experimental-config-file
  experimental-specifier-resolution icu-data-dir title dns-result-order localstorage-file`);

const TAP_VALUES = oneOf(`reporter(-arg|-file)? coverage-(report|map|exclude) branches functions lines statements save
  grep timeout jobs files include exclude serial before after output-(file|dir) test-(regex|ignore|arg|env) node-arg
  nyc-arg plugin tsconfig rcfile libtap-settings`);

const mochaTakesValue =
  unless(`bail recursive check-leaks exit colors? watch parallel forbid-only forbid-pending full-trace inline-diffs diff
  invert sort async-only allow-uncaught delay dry-run fail-zero growl trace-.+ throw-deprecation expose-gc harmony.*
  experimental-(?!loader|specifier).+ enable-source-maps inspect.* pass-on-failing-test-suite`);

const FLAGS: Record<JavaScriptRunner | 'borp', Flags> = {
  node: {
    takesValue: (flag) => NODE_VALUES.test(flag),
    dropped: oneOf(`test-reporter.* experimental-test-coverage test-coverage-.+ watch.* test-update-snapshots test-shard
      test-rerun-failures (experimental-)?test-isolation test-bail inspect.*`),
  },
  borp: {
    takesValue: (flag) =>
      /^-(c|t|r|p|i|X|P)$|^--(concurrency|timeout|reporter|pattern|ignore|coverage-exclude|post-compile|lines|branches|functions|statements)$/.test(
        flag,
      ),
    dropped: /^-(C|X|r|w)$|^--(coverage.*|check-coverage|lines|branches|functions|statements|reporter|watch)$/,
  },
  vitest: {
    takesValue:
      unless(`run w watch u update coverage coverage\\.(enabled|all) typecheck typecheck\\.(enabled|only) globals dom
      ui open silent isolate threads single-thread file-parallelism pass-with-no-tests allow-only log-heap-usage colors?
      hide-skipped-tests disable-console-intercept dangerously-ignore-unhandled-errors clear-screen cache`),
    dropped: oneOf(`w watch u update coverage.* ui open api.* reporters? output-file.* bail changed shard allow-only
      inspect.* merge-reports standalone`),
  },
  jest: {
    takesValue:
      unless(`i run-in-band ci coverage collect-coverage verbose silent colors? b bail watch watch-all watchman u
      update-snapshot o only-changed f only-failures last-commit changed-files-with-ancestor all force-exit cache json
      detect-open-handles detect-leaks pass-with-no-tests log-heap-usage e expand notify randomize error-on-deprecated
      run-tests-by-path use-stderr clear-mocks reset-mocks restore-mocks reset-modules automock worker-threads`),
    lists:
      oneOf(`reporters coverage-reporters collect-coverage-from coverage-path-ignore-patterns projects select-projects
      ignore-projects roots setup-files.* test-match test-regex .+-patterns module-.+ snapshot-serializers`),
    dropped: oneOf(`ci coverage.* collect-coverage.* b bail watch.* u update-snapshot o only-changed f only-failures all
      last-commit changed-.+ force-exit json output-file reporters test-results-processor notify.* shard cache-directory
      pass-with-no-tests run-tests-by-path`),
  },
  ava: {
    takesValue: (flag) => /^-[cmT]$|^--(concurrency|match|node-arguments|timeout|config)$/.test(flag),
    dropped: /^-[tuw]$|^--(no-)?(fail-fast|tap|update-snapshots|watch)$/,
  },
  tap: {
    takesValue: (flag) => /^-[RrfMsgtjod]$/.test(flag) || TAP_VALUES.test(flag),
    dropped:
      /^-([bBnwS]|[RrfMsod].*|(no-)?cov)$|^--(no-)?(bail|reporter.*|watch|changed|save|snapshot|output-.+|100|cov|.*coverage.*|branches|functions|lines|statements|browser|nyc-arg|fail-.+|debug-brk)$/,
  },
  tape: {
    takesValue: (flag) => /^-[ri]$|^--(require|import|ignore|ignore-pattern)$/.test(flag),
    dropped: /^--no-only$/,
  },
  jasmine: {
    takesValue: () => false,
    dropped: /^--(fail-fast|parallel|reporter|random|seed)$/,
  },
  uvu: {
    takesValue: (flag) => /^-[irC]$|^--(ignore|require|cwd)$/.test(flag),
    dropped: /^(-b|--bail)$/,
  },
  mocha: {
    takesValue: (flag) => (/^-[a-zA-Z]$/.test(flag) ? /[RrOgfjnstu]/.test(flag) : mochaTakesValue(flag)),
    dropped:
      /^-[bRwpjOG]$|^-R.|^--(no-)?(bail|reporter(-options?)?|watch.*|parallel|jobs|forbid-.+|dry-run|fail-zero|growl|exit|inspect.*)$/,
  },
};

/** Parts a runner's arguments into the flags to keep and the files or patterns that it is told to run. */
export function splitArguments(program: JavaScriptRunner | 'borp', words: Word[]): { flags: Word[]; targets: Word[] } {
  const { takesValue, lists, dropped } = FLAGS[program];
  const flags: Word[] = [];
  const targets: Word[] = [];
  const rest = words.filter(({ text }) => text !== '--');
  const valueIsNext = () => rest[0] !== undefined && !rest[0].text.startsWith('-');
  for (let word = rest.shift(); word; word = rest.shift()) {
    if (!word.text.startsWith('-')) {
      targets.push(word);
      continue;
    }
    const [flag = '', inline] = word.text.split('=');
    const group = [word];
    if (lists?.test(flag)) while (valueIsNext()) group.push(...rest.splice(0, 1));
    else if (
      inline === undefined &&
      valueIsNext() &&
      (takesValue(flag) || /^(true|false|\d+)$/.test(rest[0]?.text ?? ''))
    ) {
      group.push(...rest.splice(0, 1));
    }
    if (!dropped.test(flag)) flags.push(...group);
  }
  return { flags, targets };
}
