import { useState } from "react";
import type { LanguagePair } from "../../../src/model/language-tag.ts";
import { DOCUMENT_ENDINGS } from "../api/endings.ts";
import { useFormat, useMessages } from "../i18n/index.ts";
import { DOCUMENT_KINDS } from "../mine/new-list.tsx";
import { Button, DropZone } from "../ui/index.ts";
import { startMessages } from "./messages.ts";

type Sides = Record<"source" | "target", File[]>;
const NONE: Sides = { source: [], target: [] };

export function AlignForm({ pair, onAlign }: { pair: LanguagePair; onAlign(sides: Sides): void }) {
  const t = useMessages(startMessages);
  const format = useFormat();
  const [sides, setSides] = useState(NONE);
  const zone = (side: keyof Sides, label: string, language: string) => {
    const [first, ...rest] = sides[side];
    return (
      <DropZone
        label={`${label} (${format.language(language)})`}
        hint={first ? <span className="start-chosen">{t.chosen(first.name, rest.length)}</span> : DOCUMENT_KINDS}
        accept={DOCUMENT_ENDINGS}
        folders
        onFiles={(files) => setSides((now) => ({ ...now, [side]: files }))}
      />
    );
  };
  return (
    <>
      <div className="start-sides">
        {zone("source", t.originals, pair.from)}
        {zone("target", t.translations, pair.to)}
      </div>
      <div className="row">
        <Button kind="primary" disabled={sides.source.length === 0} onClick={() => onAlign(sides)}>
          {t.align}
        </Button>
        {sides !== NONE && (
          <Button kind="quiet" onClick={() => setSides(NONE)}>
            {t.clear}
          </Button>
        )}
      </div>
    </>
  );
}
