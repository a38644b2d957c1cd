// Code prefixes: mine.
export const mine = {
  "mine.bad-budget": "the budget must be a whole number of words above 0, not {value}",
  "mine.bad-draw": "the draw must be a whole number of words above 0, not {value}",
  "mine.bad-units": "the number of units must be a whole number above 0, not {value}",
  "mine.no-sentence": "nothing to mine: the documents hold no whole sentence in {language:language}",
  "mine.unknown-strategy": '"{strategy}" is not a strategy; choose {strategies}',
  "mine.other-language": "nothing to mine in {language:language}: the text seems to be in {code:language} ({code})",
} as const;
