import type { Vocabulary } from '../../../syntax/source.ts';

export const vocabulary: Vocabulary = {
  asserting: [/^(assert\w*|raises|warns|fail\w*|skip)$/i],
  expectingError: [/^(raises|assertRaises\w*)$/],
  chaining: [],
  stubbing: [/patch|^(setattr|delattr|setitem)$/],
  titled: [/^(parametrize|subTest)$/],
  declaring: [/^def$/],
  notCalling: [/^(if|in|for|while|return|and|or|not|await|with)$/],
  importKeywords: [/^(from|import)$/],
  importFunctions: [],
};
