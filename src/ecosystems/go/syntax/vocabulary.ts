import type { Vocabulary } from '../../../syntax/source.ts';

export const vocabulary: Vocabulary = {
  asserting: [/^((error|fatal|log|skip)f?|fail\w*|panic|(Not)?Equal\w*|Contains|Diff|True|False|Nil|NotNil|NoError)$/i],
  expectingError: [/^Panics$/],
  chaining: [],
  stubbing: [/^(Patch|Setenv)/],
  titled: [/^Run$/],
  declaring: [/^func$/],
  notCalling: [/^(if|for|return|func)$/],
  importKeywords: [/^import$/],
  importFunctions: [],
};
