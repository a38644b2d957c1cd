// For tests of when an engine is asked, and not of how well it translates.

/** They have no match in `LEASE_UNITS`, or in each other. */
export const SENTENCES = [
  "Klucze wyda zarządca.",
  "Strony podpiszą protokół.",
  "Ogrzewanie włącza się jesienią.",
  "Piwnica pozostaje zamknięta.",
  "Śmieci wywozi gmina.",
  "Rowery stoją pod wiatą.",
  "Balkon wymaga remontu.",
  "Winda działa przez całą noc.",
];

/** A stand-in for a translation: each word backwards. */
export const reversed = (source) =>
  source
    .replace(/\p{L}+/gu, (word) => [...word.toLowerCase()].reverse().join(""))
    .replace(/^./, (first) => first.toUpperCase());

/** Holds an engine's answers back until it is opened. */
export function gate() {
  let open = () => undefined;
  const passed = new Promise((resolve) => {
    open = resolve;
  });
  return { open, passed };
}
