import { runners } from '../../src/ecosystems/javascript/runners/index.ts';

/** A runner with its name, by which the tests find its package and its dialect. */
const named = async (name) => ({ ...(await runners[name].load()), name });

export const ava = await named('ava');
export const jasmine = await named('jasmine');
export const jest = await named('jest');
export const mocha = await named('mocha');
export const node = await named('node');
export const tap = await named('tap');
export const tape = await named('tape');
export const uvu = await named('uvu');
export const vitest = await named('vitest');
