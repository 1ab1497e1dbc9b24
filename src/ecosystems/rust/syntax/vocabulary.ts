import type { Vocabulary } from '../../../syntax/source.ts';

export const vocabulary: Vocabulary = {
  asserting: [/^((debug_)?assert\w*|expect\w*|panic)$/i],
  expectingError: [/^should_panic$/],
  chaining: [],
  stubbing: [/^set_var$/],
  titled: [],
  declaring: [/^fn$/],
  notCalling: [/^(if|in|for|while|return|Some|Ok|Err)$/],
  importKeywords: [],
  importFunctions: [],
};
