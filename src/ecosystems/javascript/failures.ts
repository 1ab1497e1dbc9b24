import type { Failure } from '../../model/case.ts';
import { firstDifference } from '../diff-sides.ts';
import type { Failures, Gist, Wording } from '../failures.ts';

/** A message keeps the quotes that tell `'3'` from `3`, but may cut a value that the recorder has whole. */
function printed(failure: Failure, actual: string | undefined, expected: string | undefined): Gist | undefined {
  if (actual === undefined || expected === undefined) return undefined;
  const isWhole = (text: string, recorded = '') => text.includes(recorded.replace(/^"(.*)"$/, '$1'));
  return isWhole(actual, failure.actual) && isWhole(expected, failure.expected) ? { expected, actual } : undefined;
}

/** node:assert also records values for a check that is no equality, where they would mislead. */
const nodeAssert: Wording = (failure) => {
  const { message } = failure;
  const falsy = /^The expression evaluated to a falsy value:\s+(.+)/.exec(message)?.[1];
  if (falsy) return `${falsy} failed`;
  if (/^The input (?:did not|was expected to not) match /.test(message)) return message.replace(/\s*\n\s*/g, ' ');
  const sides = /^Expected values to be strictly equal:\n(?:\n(.+) !== (.+)|\+ actual - expected\n\n\+ (.+)\n- (.+))/;
  const [, left, right, added, removed] = sides.exec(message) ?? [];
  return printed(failure, left ?? added, right ?? removed);
};

const jest: Wording = (failure) => {
  const { message, expected: recorded } = failure;
  const [, matcher, body = ''] = /^expect\(.*?\)\.(\S+?)\(.*\n\n([\s\S]*)/.exec(message) ?? [];
  if (!matcher) return undefined;
  const [, expected, actual] = /^Expected: +(.+)\nReceived: +(.+)/.exec(body) ?? [];
  const isEquality = /^(?:resolves\.|rejects\.)?to(?:Be|Equal|StrictEqual)$/.test(matcher);
  if (isEquality && expected && actual) return { expected, actual };
  if (isEquality && recorded !== undefined && failure.actual !== undefined) return undefined;
  const difference = /^- Expected.*\n\+ Received.*\n([\s\S]*)/.exec(body)?.[1];
  if (difference) return firstDifference(difference, '-');
  return `${matcher}: ${body.split('\n').filter(Boolean).slice(0, 2).join(', ').replace(/\s+/g, ' ')}`;
};

/** Chai, and Vitest on top of it, put the actual value after the word "expected". */
const chai: Wording = (failure) => {
  const sentence = /^(?:.*?: )?(expected .* to .*)$/.exec(failure.message)?.[1];
  if (failure.type !== 'AssertionError' || !sentence) return undefined;
  const equality = /^expected (.+?)(?<! not) to (?:(?:deeply |strictly )?equal (.+)|be (.+) \/\/ Object\.is equality)$/;
  const [, actual, equal, same] = equality.exec(sentence) ?? [];
  return actual ? printed(failure, actual, equal ?? same) : failure.message.replace(/ \/\/ .* equality$/, '');
};

const ava: Wording = ({ message }) => {
  const difference = /^Difference \(- actual, \+ expected\):\n([\s\S]*)/m.exec(message)?.[1];
  return difference && firstDifference(difference, '+');
};

const tap: Wording = ({ message }) => {
  const difference = /^--- expected\n\+\+\+ actual\n([\s\S]*)/m.exec(message)?.[1];
  return difference && firstDifference(difference.replace(/^[-+]/gm, '$& '), '-');
};

export const failures: Failures = {
  assertions: [/^\w*Assert\w*: /, /^Error: expect(ed |\()/],
  missingTool: [
    /could not determine executable to run|npx canceled due to missing packages/,
    /^npm error (404|code (E404|ENOTFOUND|EAI_AGAIN|ENOTCACHED))/m,
  ],
  missingPackages: [
    {
      error:
        /^\w*Error: (?:Cannot find (?:module|package)|Failed to resolve import) ["']((?:@\w[\w.-]*\/)?\w[\w.-]*)["']/,
      install: 'npm install --no-save',
    },
  ],
  wordings: [nodeAssert, jest, chai, ava, tap],
  boilerplate: [/^AssertionError \[\w+\]: /, / \/\/ (?:Object\.is|deep) equality(?= |$)/g],
};
