declare module "gettext-parser" {
  export interface Message {
    readonly msgctxt?: string;
    readonly msgid: string;
    readonly msgid_plural?: string;
    readonly msgstr?: readonly string[];
    readonly comments?: Readonly<Partial<Record<"translator" | "extracted" | "reference" | "flag", string>>>;
  }

  export interface Catalogue {
    readonly headers?: Readonly<Record<string, string | undefined>>;
    /** By context, then by source. */
    readonly translations: Readonly<Record<string, Readonly<Record<string, Message>>>>;
  }

  export const po: { parse(text: string, options?: { validation?: boolean }): Catalogue };
}
