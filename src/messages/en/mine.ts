export const mine = {
  "mine.other-language": "nothing to mine in {language}: the text seems to be in {other} ({code})",
} as const;
