/** A function that gives the primary subtag of a text's language, or undefined where it cannot be sure. */
export async function loadDetector(): Promise<(text: string) => string | undefined> {
  const { eld } = await import("eld/small");
  return (text) => {
    const result = eld.detect(text);
    return result.language && result.isReliable() ? result.language : undefined;
  };
}
