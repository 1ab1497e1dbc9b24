import type { Vocabulary } from '../../../syntax/source.ts';

export const vocabulary: Vocabulary = {
  asserting: [
    /^(assert\w*|expect\w*|(not)?(deep)?(strict)?equal\w*|eql?|same|is|ok|match|throws?|rejects|fail\w*|plan|contains?|includes?)$/i,
    // The capital tells `toEqual` from `total` and `tokenize`.
    /^(?!to(String|JSON|ISO|Locale|Fixed|Upper|Lower|Sorted))[tT]o[A-Z].*$/,
  ],
  expectingError: [/^(throws?|rejects|toThrow\w*)$/],
  chaining: [/^(to|be|not|deep|have)$/],
  stubbing: [/stub|mock|^(spyOn|replace|defineProperty|assign|useFakeTimers)$/i],
  titled: [/^(x?it|x?test|specify|x?describe|suite|context|only|todo|concurrent)$/],
  declaring: [],
  notCalling: [/^(if|in|for|of|while|return|await|function|async)$/],
  importKeywords: [/^(from|import)$/],
  importFunctions: [/^(require|import)$/],
};
