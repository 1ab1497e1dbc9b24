import type { Failure } from '../model/case.ts';

export interface ComparedValues {
  expected: string;
  actual: string;
}

/** What a failure comes to. It is a text when it compares nothing, or when the expected side is not known. */
export type Gist = ComparedValues | string;

/** Reads the failures of one assertion library, and gives nothing for any other. */
export type Wording = (failure: Failure) => Gist | undefined;

/** How one ecosystem words its failures. */
export interface Failures {
  /** Matches `type: message` of a failed assertion, as opposed to any other error. */
  assertions: RegExp[];
  /** How a launcher says that the tool behind it is not installed. */
  missingTool: RegExp[];
  /** `error` matches `type: message`, with a package's name in its first group. `install` goes before that name. */
  missingPackages: { error: RegExp; install: string }[];
  wordings: Wording[];
  /** What a runner adds to the first line of a failure, and a summary leaves out. */
  boilerplate: RegExp[];
}
