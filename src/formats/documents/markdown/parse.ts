import type { Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { frontmatterFromMarkdown } from "mdast-util-frontmatter";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { frontmatter } from "micromark-extension-frontmatter";
import { gfm } from "micromark-extension-gfm";

// A bare address stays text: it is a part of its sentence, to be compared and repaired like any other.
const NO_BARE_LINKS = { disable: { null: ["protocolAutolink", "wwwAutolink", "emailAutolink"] } };

const OPTIONS = {
  extensions: [gfm(), frontmatter(["yaml", "toml"]), NO_BARE_LINKS],
  mdastExtensions: [
    gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
    frontmatterFromMarkdown(["yaml", "toml"]),
  ],
};

export function parseMarkdown(source: string): Root {
  return fromMarkdown(source, OPTIONS);
}
